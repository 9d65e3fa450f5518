name: ปั่นชื่นใจ Juice Bar
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours:
  mon-fri: 07:30-19:00
  sat, sun: 09:00-17:00
promptpay: '0800006642'
delivery: { fee: 25, free_from: 350 }
mandate:
  order: { up_to: 10000 }
  cancel: auto
  change: auto
