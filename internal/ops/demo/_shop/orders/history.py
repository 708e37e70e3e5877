"""A customer's order history."""


def order_history(db, customer, page=0):
    return db.execute("SELECT * FROM orders WHERE customer = ? ORDER BY placed DESC LIMIT 50 OFFSET ?", [customer.id, 50 * page])
