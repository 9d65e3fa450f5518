# An invented orchard that sells by post, to edit into your own. Only the name is required; "#" starts a comment.
# After each edit, run: continuum check THIS-FOLDER
name: สวนลุงชม (Lung Chom Orchard)
languages: [th, en] # the first is the default; replies follow the customer

pickup: no # every order is a parcel, with a recipient, an address and a phone number
post: { fee: 50, free_from: 800 } # when you have sent one: /ready ORDER-NUMBER TRACKING-NUMBER

promptpay: '0000000000' # nobody's id: put yours here
payment:
  cash_on_delivery_fee: 25 # delete to take transfers only
  unpaid_hours: 24 # an order that waits for a transfer is reminded, then lapses and frees its stock

# What the bot may do without you. Each is auto, ask, never, or a limit: auto up to it, and ask beyond it.
mandate:
  order: { up_to: 5000 } # one customer's orders within an hour count together
  cancel: { within_minutes: 180 } # counted from when the order was placed
  change: { within_minutes: 180 }
  discount: never # promotions.csv applies all the same
  refund: ask
