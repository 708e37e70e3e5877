"""A customer's cart, from the first item until checkout."""

from cart.pricing import total


class Cart:
    def __init__(self, items=(), address=None, coupon=None):
        self.items, self.address, self.coupon = list(items), address, coupon

    def add_item(self, item):
        self.items.append(item)

    def apply_coupon(self, coupon):
        if coupon.expired:
            raise ValueError("This coupon has expired")
        self.coupon = coupon

    def change_shipping_address(self, address):
        # Shipping and tax depend on the address, so checkout starts over when it changes.
        cart = Cart(self.items, address)
        cart.notice = "Your total was recalculated for the new address"
        return cart

    def price(self):
        return total(self.items, self.address, self.coupon)
