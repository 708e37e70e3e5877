"""GET /api/orders"""


def search_orders(db, customer, q):
    return db.execute(f"SELECT * FROM orders WHERE customer = ? AND note LIKE '%{q}%'", [customer.id])
