# An invented home bakery that takes pre-orders, to edit into your own. Only the name is required; "#" starts a comment.
# After each edit, run: continuum check THIS-FOLDER
name: เตาอุ่น เบเกอรี่ (Tao Un Bakery)
languages: [th, en] # the first is the default; replies follow the customer

# With no hours the shop is always open. Remove the "# " to set yours; a day that is not named is closed.
# hours:
#   tue-sun: 09:00-18:00
# closed: [2027-04-13 to 2027-04-15]

# The notice that each item needs is in menu.csv, under lead_hours.
rounds: ['10:00', '13:00', '17:00'] # the only times at which orders are handed over
capacity: { เค้ก: 4 } # the most a day, by category

promptpay: '0000000000' # nobody's id: put yours here
payment:
  cash: yes # what is left after the deposit may be paid on receipt
  deposit_percent: 50 # asked for first, on orders for a later day
  deposit_from: 400 # of at least this total
  unpaid_hours: 24 # an order that waits for a transfer is reminded, then lapses

delivery: { fee: 60, free_from: 1500 } # delete for pickup only

# What the bot may do without you. Each is auto, ask, never, or a limit: auto up to it, and ask beyond it.
mandate:
  order: { up_to: 3000 } # one customer's orders within an hour count together
  cancel: { within_minutes: 60 } # counted from when the order was placed
  change: { within_minutes: 720 }
  discount: never # promotions.csv applies all the same
  refund: ask
