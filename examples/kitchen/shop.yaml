# An invented rice shop that delivers, to edit into your own. Only the name is required; "#" starts a comment.
# After each edit, run: continuum check THIS-FOLDER
name: ครัวป้าอุ่น (Pa Un Kitchen)
languages: [th, en] # the first is the default; replies follow the customer

# With no hours the shop is always open. Remove the "# " to set yours; a day that is not named is closed.
# hours:
#   mon-sat: 07:00-20:00
# last_order_minutes: 15

promptpay: '0000000000' # nobody's id: put yours here, or delete the line to be paid at the counter
payment:
  cash: yes # a customer who says so pays on receipt, and gets no payment code
daily_stock: yes # stock returns to the counts in menu.csv each day

location: [13.7650, 100.5380] # put yours here: press and hold your shop on a map to see both numbers
delivery:
  zones: # in a straight line to the customer's pin, nearest first; nothing is delivered beyond the last
    - { up_to_km: 2, fee: 10 }
    - { up_to_km: 5, fee: 30 }
  free_from: 400

# What the bot may do without you. Each is auto, ask, never, or a limit: auto up to it, and ask beyond it.
mandate:
  order: { up_to: 1500 } # one customer's orders within an hour count together
  cancel: { within_minutes: 5 } # counted from when the order was placed
  change: { within_minutes: 5 }
  discount: never # promotions.csv applies all the same
  refund: ask
