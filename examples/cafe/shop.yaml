# An invented café to edit into your own shop. Only the name is required; "#" starts a comment.
# After each edit, run: continuum check THIS-FOLDER
name: ชานเรือน คาเฟ่ (Chan Ruean Café)
languages: [th, en] # the first is the default; replies follow the customer
timezone: Asia/Bangkok
currency: THB

# With no hours the shop is always open. Remove the "# " to set yours; a day that is not named is closed.
# hours:
#   mon-fri: 07:00-17:00
#   sat: [08:00-12:00, 18:00-01:00]
#   sun: closed
# closed: [2027-04-13 to 2027-04-15]
# last_order_minutes: 15

promptpay: '0000000000' # nobody's id: put yours here, or delete the line to be paid at the counter
pay_first: no # yes: the kitchen waits for payment
ask_phone: no # yes: ask for a phone number with an order
daily_stock: yes # stock returns to the counts in menu.csv each day

delivery: { fee: 25, free_from: 400 } # delete for pickup only
booking: { seats: 24, minutes: 90 } # delete to take no bookings

# What the bot may do without you. Each is auto, ask, never, or a limit: auto up to it, and ask beyond it.
mandate:
  order: { up_to: 1000 } # one customer's orders within an hour count together
  booking: { up_to_people: 6 }
  cancel: { within_minutes: 10 } # counted from when the order was placed
  change: { within_minutes: 5 }
  discount: never # { up_to: 20 } grants an amount that the customer names, up to 20 baht
  refund: ask # the bot moves no money: within a limit it promises the refund and tells you to pay it
  llm: { calls_per_day: 200, calls_per_customer: 20 } # matters only once a model is set up
