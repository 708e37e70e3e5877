"""Takes payment for an order."""


def charge_order(order, gateway):
    token = order.card["token"]
    return gateway.charge(token, order.cents, idempotency_key=order.id)


def refund_order(order, gateway):
    return gateway.refund(order.charge_id)
