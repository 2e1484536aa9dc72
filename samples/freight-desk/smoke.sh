#!/usr/bin/env bash
# Starts Freight Desk on a free loopback port and checks each feature area with curl.
set -uo pipefail

scratch=$(mktemp -d)
"$(dirname "${BASH_SOURCE[0]}")/run.sh" 0 >"$scratch/log" 2>&1 &
server=$!
trap 'kill $server 2>/dev/null; wait $server; rm -rf "$scratch"' EXIT

until grep -qs '^Listening on ' "$scratch/log"; do
  if ! kill -0 $server 2>/dev/null || ((SECONDS > 600)); then
    echo "Freight Desk did not start:" >&2
    cat "$scratch/log" >&2
    exit 1
  fi
  sleep 0.2
done
base=$(sed -n 's/^Listening on //p' "$scratch/log")
build=$(sed -n 's/^Built in //p' "$scratch/log")
# THROUGH names a command that is given the address, and prints that of a proxy in front of it.
direct=$base
base=$("${THROUGH:-echo}" "$base")
passed=0
failed=0

# request USER PATH [CURL OPTION...] sets $status and $body. Each user has a cookie jar.
request() {
  local jar=$scratch/$1.jar path=$2
  shift 2
  : >"$scratch/body"
  status=$(curl -sS --noproxy '*' -m 60 -b "$jar" -c "$jar" -o "$scratch/body" -w '%{http_code}' "$@" "$base$path")
  body=$(<"$scratch/body")
}

# api USER METHOD PATH JSON
api() {
  request "$1" "/api/$3" -X "$2" -H 'Content-Type: application/json' -d "$4"
}

# postback USER PAGE CONTROL=VALUE... loads the page and submits it with its hidden state.
postback() {
  local user=$1 page=$2 field fields=()
  shift 2
  request "$user" "$page"
  while read -r field; do
    fields+=(--data-urlencode "$field")
  done < <(grep -o '<input type="hidden"[^>]*>' <<<"$body" | sed 's/.* name="\([^"]*\)".* value="\([^"]*\)".*/\1=\2/')
  for field; do fields+=(--data-urlencode "ctl00\$Main\$$field"); done
  request "$user" "$page" "${fields[@]}"
}

# expect NAME STATUS [TEXT...] checks the last response.
expect() {
  local name=$1 wanted=$2 text problems=
  shift 2
  [[ $status == "$wanted" ]] || problems=" status $status, not $wanted;"
  for text; do [[ $body == *"$text"* ]] || problems+=" no $text;"; done
  if [[ -z $problems ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAIL %s:%s\n%s\n' "$name" "$problems" "${body:0:2000}"
  fi
}

# pieces QUANTITY KG LENGTH WIDTH HEIGHT
pieces() {
  printf '"Pieces":[{"Quantity":%s,"WeightKg":%s,"LengthCm":%s,"WidthCm":%s,"HeightCm":%s}]' "$@"
}

# Login and roles
request guest /api/customers
expect "the API needs a login" 401
api guest POST account/login '{"UserName":"sales","Password":"wrong"}'
expect "a wrong password is refused" 401 '"Code":"LOGIN"'
for user in sales accounts manager; do
  api $user POST account/login "{\"UserName\":\"$user\",\"Password\":\"demo-$user\"}"
  expect "$user logs in" 204
done
postback operations /Login.aspx UserNameBox=operations PasswordBox=demo-operations LoginButton=1
expect "the login page logs in" 302 Default.aspx
request operations /api/account/me
expect "pages and API share the session" 200 '"UserName":"operations","BusinessDate":"2012-10-01"'
request sales /api/invoices/1
expect "invoices need a role" 401
for page in Default Customers/CustomerList Quotes/NewQuote Shipments/ShipmentDetail Billing/Ledger Reports/AgedDebt; do
  request guest /$page.aspx
  expect "$page needs a login" 302 Login.aspx
done
request sales /Billing/LedgerExport.ashx
expect "the export needs a role" 401
request guest /App_Data/freightdesk.db
expect "the database is not served" 404

# Customers
request sales /api/customers
expect "customers are listed" 200 'Example Anvils Ltd' 'Placeholder Pianos Inc'
request sales '/api/customers?name=kite'
expect "customers are searched" 200 '[{"Id":4,'
request sales /api/customers/99
expect "an unknown customer" 404 'Customer 99 was not found.'
customer='"Name":"Notional Novelties Ltd","Email":"post@novelties.example","CountryCode":"gb"'
api sales POST customers "{$customer,\"VatNumber\":\"GB 999 9999 74\"}"
expect "a wrong VAT check digit" 400 'VAT number is not valid'
api sales POST customers "{$customer,\"VatNumber\":\"GB 999 9999 73\"}"
expect "an account is opened" 201 '"Id":6,' '"VatNumber":"GB999999973"' '"PaymentTermsDays":14'
api sales PUT customers/6 "{$customer,\"Tier\":\"Silver\"}"
expect "an account is amended" 200 '"Tier":"Silver"'
api sales POST customers '{broken'
expect "broken JSON" 400 'not valid JSON'
request sales /api/customers/1/credit
expect "the credit position" 200 '"Unpaid":767.06,' '"DaysOverdue":42,' '"Available":19232.94}'
api accounts PUT customers/6/credit '{"CreditLimit":15000}'
expect "a high limit needs a manager" 403 'Only a manager'
api manager PUT customers/6/credit '{"CreditLimit":15000}'
expect "a manager sets a high limit" 200 '"Available":15000.0}'
postback sales /Customers/CustomerList.aspx OnHoldBox=on SearchButton=1
expect "the customer page filters" 200 '<td>Placeholder Pianos Inc</td><td>US</td><td>Silver</td><td>8000.00</td>'
postback sales /Customers/CustomerList.aspx NameBox=kite OnHoldBox=on SearchButton=1
expect "both filters apply" 200 'No customers match.'

# Rates and quotes
request guest /api/rates/destinations
expect "destinations are public" 200 '[{"Code":"AU"'
# 40 kg at 4.10 is 164.00, but 45 kg at 3.35 is only 150.75.
api guest POST rates/estimate "{\"Mode\":\"Air\",\"Destination\":\"US\",\"GoodsValue\":125,$(pieces 1 40 30 30 30)}"
expect "the weight break, at the customs threshold" 200 '"Freight":150.75,' '"CustomsFee":0.0,' '"Total":178.64}'
api guest POST rates/estimate "{\"Mode\":\"Air\",\"Destination\":\"US\",\"HazardClass\":1,$(pieces 1 5 30 30 30)}"
expect "explosives do not fly" 409 HAZARD_REFUSED
api guest POST rates/estimate "{\"Mode\":\"Road\",\"Destination\":\"XR\",$(pieces 1 5 30 30 30)}"
expect "an embargo" 409 EMBARGO
# 160 volumetric kg at 2.80, less 7.5%, plus 18.5% fuel, 30% hazard and a customs entry.
api sales POST quotes "{\"CustomerId\":1,\"Mode\":\"Air\",\"Destination\":\"US\",\"GoodsValue\":4000,\"HazardClass\":3,$(pieces 2 35 100 80 60)}"
expect "a hazardous air quote" 201 '"Id":7,' '"ValidUntil":"2012-10-08"' '"ChargeableKg":160.0,' '"Discount":33.60,' \
  '"FuelSurcharge":76.66,' '"HazardSurcharge":134.40,' '"CustomsFee":34.75,' '"EstimatedDuty":154.0,' '"Total":660.21}'
# A non-stackable pallet pays for 2.304 cubic metres, which is 768 kg.
postback sales /Quotes/NewQuote.aspx CustomerList=4 ModeList=Road DestinationList=GB QuantityBox=1 WeightBox=90 \
  LengthBox=120 WidthBox=80 HeightBox=100 NonStackableBox=on GoodsValueBox=500 SaveButton=1
expect "the quote page saves" 200 'Quote 8 is valid until 2012-10-15.' '<td>768.0</td><td>199.68</td>' '<td>219.15</td>'
api sales POST quotes "{\"CustomerId\":3,\"Mode\":\"Road\",\"Destination\":\"GB\",$(pieces 1 5 30 30 30)}"
expect "the minimum charge" 201 '"Id":9,' '"Total":38.41}'
api manager PUT rates/fuel '{"Mode":"Sea","Percent":15}'
expect "a manager sets the fuel surcharge" 204
api guest POST rates/estimate "{\"Mode\":\"Sea\",\"Destination\":\"AU\",$(pieces 2 400 120 100 110)}"
expect "the new surcharge applies" 200 '"ChargeableKg":2700.0,' '"Total":434.70}'

# Shipments
api sales POST shipments '{"QuoteId":9,"Consignee":"Pretend Tea Rooms"}'
expect "old debt stops a booking" 409 '126 days overdue'
request sales /api/quotes/9 -X DELETE
expect "a quote is withdrawn" 204
request sales '/api/quotes?customerId=3'
expect "quotes are listed" 200 '"Id":9,"CustomerId":3,"Status":"Withdrawn"'
api sales POST shipments '{"QuoteId":7,"Consignee":"Sample Smithy"}'
expect "a quote is booked" 201 '"Reference":"FD1200065"' '"Charge":660.21,' '"ExpectedOn":"2012-10-04"'
api sales POST shipments '{"QuoteId":7,"Consignee":"Sample Smithy"}'
expect "a quote is booked only once" 409 QUOTE_CLOSED
api sales POST shipments '{"QuoteId":8,"Consignee":"Fictional Kite Club"}'
expect "just over the limit needs a manager" 409 CREDIT_REFER
api manager POST shipments '{"QuoteId":8,"Consignee":"Fictional Kite Club"}'
expect "a manager overrides the limit" 201 '"Id":7,'
for step in Collected InTransit; do
  api operations POST shipments/6/events "{\"Status\":\"$step\"}"
  expect "a shipment is $step" 200 "\"Status\":\"$step\""
done
api operations POST shipments/6/events '{"Status":"Delivered"}'
expect "customs cannot be skipped" 409 BAD_TRANSITION
request guest '/Tracking.ashx?ref=FD1200065' -d status=AtCustoms
expect "carriers need the API key" 403
for step in AtCustoms Cleared Delivered; do
  request guest '/Tracking.ashx?ref=FD1200065' -H 'X-Api-Key: demo-carrier-key-0000' -d status=$step
  expect "a carrier reports $step" 200 "FD1200065|$step|2012-10-04"
done
request guest '/Tracking.ashx?ref=FD1200066'
expect "a wrong reference check digit" 400
postback sales '/Shipments/ShipmentDetail.aspx?id=7' StepList=Collected MoveButton=1
expect "moving a shipment needs a role" 200 'This needs the Operations role.'
postback operations '/Shipments/ShipmentDetail.aspx?id=7' StepList=Collected MoveButton=1
expect "the shipment page records a step" 200 'is Collected. Charge: 219.15.'
api operations POST shipments/7/events '{"Status":"Cancelled","Note":"Order withdrawn"}'
expect "cancelling after collection costs a quarter" 200 '"Charge":54.79,'
request sales /api/shipments/7/events
expect "the history" 200 'Credit limit overridden' 'Order withdrawn'
request sales '/api/shipments?status=InTransit'
expect "shipments are searched" 200 '[{"Id":5,' '"NextSteps":["AtCustoms"]}]'
postback sales /Default.aspx StatusList=Booked FilterButton=1
expect "the home page filters" 200 'No shipments.'

# Billing
api accounts POST invoices '{"CustomerId":1}'
expect "an export is zero-rated" 201 '"Number":"INV-2012-00004"' '"TaxCode":"Z"' '"Gross":660.21,' '"DueOn":"2012-10-31T'
api accounts POST invoices '{"CustomerId":1}'
expect "a shipment is billed only once" 409 NOTHING_TO_BILL
api accounts POST invoices '{"CustomerId":2}'
expect "the reverse charge" 201 '"TaxCode":"R"' '"Gross":136.27,'
postback accounts /Billing/Ledger.aspx CustomerList=4 InvoiceButton=1
expect "the ledger page invoices with VAT" 200 'Raised INV-2012-00006 for 65.75.' '<td>54.79</td><td>10.96</td>'
api accounts POST payments '{"CustomerId":1,"Amount":660.21,"BankReference":"bacs-1"}'
expect "an exact payment settles its invoice" 201 '"Allocations":[{"InvoiceId":4,"Amount":660.21}]'
api accounts POST payments '{"CustomerId":1,"Amount":500,"BankReference":"bacs-2"}'
expect "other payments go to the oldest debt" 201 '[{"InvoiceId":2,"Amount":374.03},{"InvoiceId":3,"Amount":125.97}]'
api accounts POST payments '{"CustomerId":1,"Amount":500,"BankReference":"BACS-2"}'
expect "a payment is entered only once" 409 DUPLICATE
postback accounts /Billing/Ledger.aspx CustomerList=2 AmountBox=150 ReferenceBox=sepa-1 PaymentButton=1
expect "an overpayment stays on account" 200 '13.73 left on account.'
request accounts '/Billing/LedgerExport.ashx?unpaid=1'
expect "the ledger export" 200 'INV-2012-00003,1,2012-08-28,2012-09-27,393.03,0.00,267.06'

# Reports
request accounts /api/reports/ageddebt
expect "aged debt and interest" 200 '"UpTo30":267.06,' '"Over60":211.04,"Interest":6.19,'
request accounts /Reports/AgedDebt.aspx
expect "the aged debt page" 200 'Total owed: 543.85'
request manager '/api/reports/lanes?year=2012'
expect "revenue by lane" 200 '"Destination":"United States","Shipments":2,"ChargeableKg":280.0,"Revenue":1053.24}'
request sales /api/reports/late
expect "late shipments" 200 '"Reference":"FD1200054"' '"DaysLate":4}'
request manager /api/reports/audit
expect "the audit trail" 200 '"Subject":"FD1200076","Message":"Cancelled: Order withdrawn"'

# Ending a session, and the day
api sales POST account/logout ''
expect "sales logs out" 204
request sales /api/account/me
expect "the session is closed" 401
# No proxy sees the job, so none must see its effect.
base=$direct
body=$(mono "$build/FreightDesk.Jobs/bin/Release/FreightDesk.Jobs.exe" close-day "$build/FreightDesk.Web/App_Data" 2>&1)
status=$?
expect "the nightly job" 0 'Business date: 2012-10-02' 'Quotes expired: 1' 'Put on hold: Imaginary Teapots Ltd'
request manager /api/account/me
expect "sessions end with the day" 401

((failed == 0)) || cat "$scratch/log"
echo "$passed passed, $failed failed"
((failed == 0))
