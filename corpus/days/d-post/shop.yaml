name: ของดีดอยลุงอินทร์
pickup: no
post: { fee: 50, free_from: 900 }
payment: { cash_on_delivery_fee: 25, unpaid_hours: 24 }
promptpay: '0800000472'
mandate:
  order: auto
  change: auto
  cancel: auto
