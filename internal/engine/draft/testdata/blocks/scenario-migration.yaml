type: idea
body: We should migrate the order store from MySQL to PostgreSQL
