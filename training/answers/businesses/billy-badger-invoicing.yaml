id: billy-badger-invoicing
documents:
  pricing.md: |
    # Billy Badger Invoicing: plans and pricing

    | Plan | Price | Monthly invoices | Team size | File storage |
    |---|---|---|---|---|
    | Cub | $7 per month | 25 invoices | 1 seat | 2 GB |
    | Burrow | $19 per month | 160 invoices | 4 seats | 15 GB |
    | Woodland | $46 per month | 900 invoices | 12 seats | 80 GB |
    | Wildwood | $118 per month | 6,500 invoices | 35 seats | 400 GB |

    ## Good to know

    - Every account starts with a 21-day free trial, no card required.
    - Pay yearly and save 17% on any plan.
    - Registered charities get a 45% discount.
    - Additional teammates cost $5.50 each per month.
    - If you pass your allowance, each further invoice is billed at 30 cents.
    - Accountants join free as read-only guests.
    - API access is included on Woodland and above.
  getting-started.md: |
    # Send your first invoice

    1. Open Settings > Branding and upload your logo. It must be a PNG or SVG under 3 MB.
    2. Add your clients. To move from another tool, import a CSV of up to 8,000 rows.
    3. Click New Invoice and enter the line items. You can bill in 38 currencies, including Vietnamese dong. Exchange rates refresh daily at 06:00 UTC.
    4. Set your tax. Each line can carry two separate tax rates.
    5. For retainers, switch on Repeat This Invoice and choose a weekly, monthly or quarterly schedule.
    6. Press Send. A green paw icon appears once your client has opened the email.

    Sent invoices are locked. To correct a mistake, choose Void and Reissue from the invoice menu. Deleted drafts stay in the Compost folder for 28 days, where you can restore them.
  faq.md: |
    # Frequently asked questions

    **How can my clients pay?**
    By card or bank transfer, straight from the invoice link. They never need to create an account. Card payments cost 2.6% plus 22 cents, while bank transfers carry a flat $1.15 fee.

    **When do I receive the money?**
    Payouts reach your bank in three business days. The minimum payout is $40.

    **Can Billy chase late payers?**
    Yes. Reminders go out 5, 13 and 26 days after the due date. To spare a particular client, tick Do Not Nudge on their profile.

    **Can I take a deposit?**
    Yes, use Split Payment to request any percentage up front.

    **Is there a mobile app?**
    We have an iPhone app, and Android users can use the mobile website.

    **I lost my two-factor device. What now?**
    Sign in with one of your ten recovery codes.

    **How do I reach a person?**
    Write to humans@billybadger.example. We reply within 9 hours on weekdays.
  terms.md: |
    # Subscription terms

    ## Article 1. Cancellation
    The Customer may cancel at any time under Account > Leave the Sett. Access continues until the end of the paid period. Records are retained for 180 days thereafter and then permanently erased.

    ## Article 2. Refunds
    Annual subscriptions are refundable within 32 days of purchase. Monthly charges are never refunded. Approved refunds are returned to the original payment method.

    ## Article 3. Plan changes and failed payments
    Upgrades apply immediately and are prorated. Downgrades take effect at the next renewal. Where a subscription charge fails, the Company retries for 11 days before suspending the account. Price increases are announced eight weeks in advance.

    ## Article 4. Data
    Customer data is hosted in Frankfurt and Singapore. It is neither sold nor shared with advertisers. The Customer may download all records as a ZIP of PDFs and spreadsheets at any time.
questions:
  - {kind: direct, turns: ["can i try it out before paying"], expect: ["21-day free trial"]}
  - {kind: direct, turns: ["we're a tiny nonprofit dog rescue, money's always tight lol. any deal for us?"], expect: ["45% discount"]}
  - {kind: direct, turns: ["my bookkeeper needs to see my stuff"], expect: ["free as read-only guests"]}
  - {kind: direct, turns: ["logo wont upload"], expect: ["PNG or SVG under 3 MB"]}
  - {kind: direct, turns: ["So I billed a client last night half asleep, and this morning I noticed I typed 5000 instead of 500. It's already gone out. How do I fix it?"], expect: ["Void and Reissue"]}
  - {kind: direct, turns: ["any way to tell if they actually looked at it after i send an invoice"], expect: ["green paw icon"]}
  - {kind: direct, turns: ["có xuất hoá đơn bằng tiền Việt được không ạ"], expect: ["including Vietnamese dong"]}
  - {kind: direct, turns: ["i charge the same ppl every month and im sick of retyping it"], expect: ["Repeat This Invoice"]}
  - {kind: direct, turns: ["My phone went into the lake on a fishing trip and the authenticator app went with it. I am 71 and not very technical. How do I get back in?"], expect: ["ten recovery codes"]}
  - {kind: direct, turns: ["lo tay xoa ban nhap roi, lay lai dc k"], expect: ["Compost folder for 28 days"]}
  - {kind: direct, turns: ["where r ur servers"], expect: ["Frankfurt and Singapore"]}
  - {kind: direct, turns: ["bought the yearly plan 2 wks ago, can i get my money back"], expect: ["within 32 days of purchase"]}
  - {kind: direct, turns: ["just landed my first wedding gig, so stoked!! can i ask them for half in advance?"], expect: ["use Split Payment"]}
  - {kind: direct, turns: ["dt samsung co app ko"], expect: ["Android users can use the mobile website"]}
  - {kind: direct, turns: ["my card got declined on renewal, how long til u lock me out"], expect: ["retries for 11 days"]}
  - {kind: table, turns: ["how much is burrow"], expect: ["$19 per month"], reject: ["$7 per month", "$46 per month", "$118 per month"]}
  - {kind: table, turns: ["how many users do i get on woodland"], expect: ["12 seats"], reject: ["1 seat", "4 seats", "35 seats"]}
  - {kind: table, turns: ["gói Cub 1 tháng gửi đc bn hoá đơn"], expect: ["25 invoices"], reject: ["160 invoices", "900 invoices", "6,500 invoices"]}
  - {kind: table, turns: ["space for attachments on wildwood?"], expect: ["400 GB"], reject: ["2 GB", "15 GB", "80 GB"]}
  - {kind: table, turns: ["whats the cheapest plan cost"], expect: ["$7 per month"], reject: ["$19 per month", "$46 per month", "$118 per month"]}
  - {kind: followup, turns: ["how many invoices can i send on burrow", "and the next one up?"], expect: ["900 invoices"]}
  - {kind: followup, turns: ["does it nag people who havent paid", "can i turn that off for just one guy"], expect: ["tick Do Not Nudge"]}
  - {kind: followup, turns: ["can clients pay by card", "whats your cut", "and how long til i get it"], expect: ["three business days"]}
  - {kind: followup, turns: ["mình muốn huỷ gói", "thế xong dữ liệu còn giữ bao lâu"], expect: ["retained for 180 days"]}
  - {kind: followup, turns: ["ive got like 3000 customers in a spreadsheet", "any way to get them all in at once?"], expect: ["import a CSV"]}
  - {kind: followup, turns: ["is it cheaper if i pay annually", "how do i talk to an actual human"], expect: ["Write to humans@billybadger.example"]}
  - {kind: followup, turns: ["do u sell my data", "which plans have the api"], expect: ["Woodland and above"]}
  - {kind: two, turns: ["whats an extra user cost, and what happens if i go over my invoice limit"], expect: ["$5.50 each per month", "billed at 30 cents"]}
  - {kind: two, turns: ["do my customers have to sign up to pay? also whats the charge on bank transfers"], expect: ["never need to create an account", "flat $1.15 fee"]}
  - {kind: uncovered, turns: ["does it sync w quickbooks"], expect: []}
  - {kind: uncovered, turns: ["student discount?"], expect: []}
  - {kind: uncovered, turns: ["can i track my hours in it"], expect: []}
  - {kind: uncovered, turns: ["Phần mềm có kết nối hoá đơn điện tử với cơ quan thuế Việt Nam không?"], expect: []}
  - {kind: uncovered, turns: ["are you guys soc 2 certified"], expect: []}
  - {kind: uncovered, turns: ["i want invoices to come from my own email domain"], expect: []}
  - {kind: uncovered, turns: ["client did a chargeback, what's the fee for that"], expect: []}
  - {kind: uncovered, turns: ["how do i change the invoice numbering to start at 1001"], expect: []}
  - {kind: uncovered, turns: ["can it auto add interest to overdue bills"], expect: []}
  - {kind: uncovered, turns: ["is there an api", "whats the rate limit on it"], expect: []}
  - {kind: uncovered, turns: ["got an iphone app?", "does it work offline"], expect: []}
