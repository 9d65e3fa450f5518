name: บ้านกลีบแก้ว Flowers & Gifts
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-19:00
promptpay: '0800007743'
delivery: { fee: 80, free_from: 2000 }
mandate:
  order: { up_to: 30000 }
  cancel: auto
  change: auto
  discount: ask
  refund: ask
