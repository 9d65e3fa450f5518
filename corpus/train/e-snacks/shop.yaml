name: ขนมบ้านยายละมุน
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800006394'
pickup: yes
post: { fee: 45, free_from: 900 }
delivery: { fee: 45, free_from: 900 }
mandate:
  order: { up_to: 20000 }
  cancel: { within_minutes: 30 }
  change: { within_minutes: 30 }
  discount: ask
  refund: ask
