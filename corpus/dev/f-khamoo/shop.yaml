name: ขาหมูเจ๊หงส์ ปากซอย
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800004417'
delivery: { fee: 20, free_from: 400 }
mandate:
  order: { up_to: 20000 }
  cancel: auto
  change: auto
