type: idea
body: Add a nullable `deleted_at` column to the users table
