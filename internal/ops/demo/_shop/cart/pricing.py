"""Totals, in cents."""


def total(items, address, discount):
    net = sum(item.cents * item.quantity for item in items)
    if discount:
        net -= net * discount.percent // 100
    return net + tax(net, address)


def tax(net, address):
    return round(net * address.country.tax_rate) if address else 0
