name: Umi Tora Sushi
languages: [en, th]
timezone: Asia/Bangkok
currency: THB
hours: 10:30-22:00
promptpay: '0800006632'
delivery: { fee: 60, free_from: 1200 }
booking: { seats: 28, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 8 }
  cancel: auto
  change: auto
  discount: ask
  refund: ask
