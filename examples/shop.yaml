# A coffee shop's assistant: every kind of entity, slot, pattern and response. The examples are model-written.
#   intake detect --pack examples/shop.yaml "two large lattes to go, please"
name: shop
description: Orders, products and payments of a coffee shop.
threshold: 0.7

entities:
  # Dictionaries: a list of values, or each value with its synonyms. Plurals match too.
  product:
    values:
      Americano: [black coffee, 아메리카노]
      Latte: [caffe latte, 라떼]
      Cappuccino:
      Espresso:
      Green tea: [matcha]
      Croissant:
  size:
    values: {short: [small], tall: [medium], grande: [large]}
  option: [less ice, no ice, extra shot, oat milk, decaf]
  city: [Seoul, Busan, London]
  district: [Gangnam, Mapo, Haeundae, Camden]
  # Patterns.
  order_number:
    pattern: 'ORD-\d{8}'
  phone:
    pattern: '\+?\d{2,3}-\d{3,4}-\d{4}'
  street:
    pattern: '\d+ [a-z-]+ (?:street|road|avenue)'
  # Composites.
  address:
    forms: ["{street} {district} {city}", "{city} {district} {street}"]
  date_range:
    forms: ["from {start:sys.date} to {end:sys.date}", "between {start:sys.date} and {end:sys.date}"]

intents:
  - intent: order.place
    description: Place a new order.
    examples:
      - I want to place an order
      - I'd like to order two Americanos
      - can I get a large latte
      - one cappuccino to go, please
      - three espressos for here
      - I'll have a green tea with less ice
      - give me a tall Americano
      - I want to buy a croissant
      - could I order a latte with oat milk
      - two black coffees please
      - I'd like to make an order
      - get me a small decaf cappuccino
      - let me order something
      - I want to order this
      - may I have four croissants
      - we'd like 2 lattes for takeaway
      - start a new order
      - a medium matcha, no ice
      - I'll take an espresso
      - 아메리카노 두 잔 주세요
    required_slots:
      - name: product_name
        entity: "@product"
        prompt: {en: "What would you like to order?", ko: "무엇을 주문하시겠어요?"}
    optional_slots:
      - {name: quantity, entity: "@sys.number", default: 1}
      - {name: size, entity: "@size"}
      - {name: option, entity: "@option"}
      - {name: takeout, entity: "@sys.boolean", true_when: [to go, takeaway, take out], false_when: [for here, eat in]}
    responses:
      success: "Ordered: {quantity} × {product_name}."
      slot_missing: I need to know the drink first.

  - intent: order.status
    description: Ask where an order is.
    patterns: [where is my order, 'track(ing)? (my |the )?(order|delivery)']
    examples:
      - check my order status
      - has my order shipped yet
      - when will my coffee arrive
      - is my order ready
      - what is the status of ORD-20260101
      - how long until my delivery gets here
      - my order still hasn't arrived
      - any update on my order
      - is the driver on the way
      - I'm still waiting for my drinks
      - where's my coffee
      - did my order go through
      - how much longer will it take
      - can you tell me when it will be ready
      - has ORD-55501234 been sent
      - my delivery is late
      - I want to know where my order is
      - what time will it be delivered
      - is it ready for pickup
      - status of my last order
    required_slots:
      - {name: order_number, entity: "@order_number", prompt: "What is the order number?"}
    # A server sends a request here, and posts the reply.
    subject: shop.orders.status

  - intent: order.cancel
    description: Cancel an order.
    signals:
      cancelling: {weight: 1.5, keywords: [cancel*, cxl, 취소]}
      refusing to cancel: {weight: -3, keywords: [don't cancel, do not cancel]}
    examples:
      - cancel my order
      - I want to cancel my order
      - please cancel
      - cancel ORD-12345678
      - revoke my order
      - undo the order
      - I don't want my order anymore
      - I changed my mind
      - cancel the order I just placed
      - call off my delivery
      - I no longer need those drinks
      - stop my order
      - I ordered by mistake
      - scrap that order
      - I don't want to receive it
      - forget the coffee, I have to leave
      - can I still withdraw my order
      - cancle order
      - drop what I ordered earlier
      - please don't send it after all
    required_slots:
      - {name: order_number, entity: "@order_number", prompt: "Which order should I cancel?"}
    optional_slots:
      - {name: reason, patterns: ['because (.+)']}
    responses:
      success: "{order_number} is cancelled."

  - intent: order.modify
    description: Change an order or where it goes.
    examples:
      - I want to change my order
      - can I edit my order
      - switch my latte to a cappuccino
      - make it a large instead
      - add a croissant to my order
      - change the delivery address
      - deliver it to 12 Maple Street, Camden, London instead
      - I gave you the wrong address
      - update my phone number on the order
      - modify ORD-20260101
      - take the extra shot off my order
      - swap the milk for oat milk
      - I need to change the quantity
      - can you send it somewhere else
      - replace the espresso with a tea
      - I picked the wrong size
      - please amend my order
      - change it to three instead of two
      - move my delivery to tomorrow
      - remove one item from the order
    optional_slots:
      - {name: order_number, entity: "@order_number"}
      - {name: address, entity: "@address"}
      - {name: phone, entity: "@phone"}
      - {name: day, entity: "@sys.date"}

  - intent: product.search
    description: Find out what is on sale.
    keywords: [menu]
    examples:
      - do you have this kind of product?
      - do you sell green tea
      - what's on the menu
      - show me your cold drinks
      - do you have anything without caffeine
      - I'm looking for something sweet
      - what pastries do you have
      - are there any vegan options
      - what kinds of coffee do you sell
      - is matcha available
      - search for iced drinks
      - got any croissants left
      - list your teas
      - find me a drink without milk
      - what do you have for breakfast
      - do you carry coffee beans
      - anything new this season
      - which drinks can I choose from
      - is decaf in stock
      - browse the products
    optional_slots:
      - {name: product_name, entity: "@product"}

  - intent: product.detail
    description: Ask about one product.
    examples:
      - details about this product
      - tell me more about the latte
      - how much is a cappuccino
      - what's in the croissant
      - how many calories does a latte have
      - how much caffeine is in an espresso
      - what does the Americano cost
      - does the croissant contain nuts
      - what sizes does the green tea come in
      - describe the matcha
      - what are the ingredients of this drink
      - price of a large latte
      - is the cappuccino sweet
      - where are the espresso beans from
      - allergen information for the croissant
      - how big is a grande
      - what does it taste like
      - more information on this item
      - is there sugar in the green tea
      - nutrition facts for the Americano
    required_slots:
      - {name: product_name, entity: "@product", prompt: "Which product?"}

  - intent: product.compare
    description: Compare two products.
    keywords: [compare, versus, vs]
    examples:
      - compare these two products
      - what's the difference between a latte and a cappuccino
      - latte vs Americano
      - which is stronger, espresso or Americano
      - is matcha cheaper than a latte
      - which one has more caffeine
      - how does the cappuccino differ from the latte
      - which of the two is better
      - compare the prices of espresso and green tea
      - should I get the latte or the matcha
      - is an Americano bigger than an espresso
      - show them side by side
      - which has fewer calories
      - espresso versus cappuccino
      - are those two drinks the same
      - which is sweeter
      - help me choose between these
      - is the green tea healthier than the latte
      - how are they different
      - give me a comparison of both
    optional_slots:
      - {name: first, entity: "@product"}
      - {name: second, entity: "@product"}

  - intent: payment.method
    description: Ask how to pay.
    info: {accepted: [card, cash, gift card]}
    examples:
      - what payment methods are available?
      - can I pay by card
      - do you take cash
      - how can I pay
      - do you accept gift cards
      - is contactless payment possible
      - can I pay with my phone
      - which credit cards do you accept
      - can I pay on delivery
      - payment options
      - is a bank transfer okay
      - can we split the bill over two cards
      - do you take debit cards
      - may I pay later
      - ways to pay
      - can I use a voucher
      - is it card only
      - I'd like to use a different card
      - do you support mobile wallets
      - can I pay with points
    responses:
      success: We take cards, cash and gift cards.

  - intent: payment.refund
    description: Ask for money back.
    keywords: [refund*, money back, 환불]
    examples:
      - refund request
      - I want my money back
      - can I get a refund
      - I was charged twice
      - please refund ORD-20260101
      - the drink was cold, I'd like to be reimbursed
      - when will I get my refund
      - you overcharged me
      - return my payment
      - how do refunds work
      - I paid for something I never got
      - reverse the charge
      - credit it back to my card
      - I need a partial refund
      - my refund hasn't arrived
      - pay me back for the missing croissant
      - I'd like to return this and be repaid
      - there's a wrong charge on my card
      - am I entitled to compensation
      - give me back what I paid
    required_slots:
      - {name: order_number, entity: "@order_number", prompt: "Which order is it about?"}

  - intent: payment.receipt
    description: Ask for receipts.
    keywords: [receipt*, invoice*]
    examples:
      - issue a receipt
      - can I have a receipt
      - email me the receipt
      - send the invoice to kim@example.com
      - I need proof of purchase
      - I lost my receipt
      - resend my receipt please
      - send my receipts from March 1 to March 31
      - I need an invoice for my expenses
      - where can I download the bill
      - print a receipt
      - can you give me a tax invoice
      - I never got a payment confirmation
      - a copy of yesterday's bill, please
      - receipt for my last order
      - put the company name on the invoice
      - I need a record of what I paid
      - get me a statement of my purchases
      - itemised bill please
      - mail me all invoices for last month
    required_slots:
      - {name: email, entity: "@sys.email", prompt: "Which address should I send it to?"}
    optional_slots:
      - {name: period, entity: "@date_range"}
    responses:
      success: "Sent to {email}."

  - intent: general.greeting
    description: Say hello.
    examples: [hello, hi, hey, good morning, good afternoon, good evening, hi there, hello there, hey there, howdy, greetings,
      morning!, hiya, is anyone there, hello again, hey how are you, hi how's it going, nice to meet you, yo, 안녕하세요]
    responses:
      success: {en: "Hello! What can I get you?", ko: "안녕하세요! 무엇을 드릴까요?"}

  - intent: general.goodbye
    description: Say thanks or goodbye.
    examples: [thank you, thanks, bye, goodbye, see you, see you later, thanks a lot, that's all, have a nice day, cheers,
      bye for now, good night, that will be all thanks, many thanks, take care, I'm done, nothing else, thanks bye, until next time, 감사합니다]
    responses:
      success: See you soon.

  # A fallback is never returned as the intent. Its examples count as off topic, and its response accompanies every null intent.
  - intent: general.fallback
    examples: [I want to apply for a job, put these in alphabetical order]
    responses:
      success: I can help with orders, products and payments.

off_topic:
  - where is the train station

combinations:
  cancel and refund:
    intents: [order.cancel, payment.refund]

questions:
  - between: [order.cancel, payment.refund]
    ask: Should I cancel an open order, or refund one that you paid for?
