name: ข้าวร้อนป้าสมใจ
hours: 07:00-20:00
location: [13.8500, 100.5700]
delivery:
  zones:
    - { up_to_km: 2, fee: 15 }
    - { up_to_km: 5, fee: 35 }
payment: { cash: yes }
promptpay: '0800000472'
mandate:
  order: auto
  change: auto
  cancel: auto
