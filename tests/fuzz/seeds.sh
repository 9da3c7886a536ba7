#!/bin/sh
# Gives each fuzzer a few sound inputs to start from: seeds.sh MAKE-SEEDS FOLDER
set -eu

maker=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
for target in dump record site_tables settings events metrics text; do
    mkdir -p "$2/$target"
done
# Real inputs too, where they are at hand.
for file in ../shared/transfers/terse/*XARGS.*PACK ../shared/transfers/xmit/test_seq.xmi; do
    [ ! -f "$file" ] || cp -f "$file" "$2/dump/"
done
for file in ../shared/monitoring/amqsevt/*.[jt]*; do
    [ ! -f "$file" ] || cp -f "$file" "$2/events/"
done
for file in ../shared/definitions/samples/*.mqsc; do
    [ ! -f "$file" ] || cp -f "$file" "$2/site_tables/"
done
cp copybooks/QEST.cpy copybooks/QWHS.cpy copybooks/SMFHDR.cpy "$2/text/"
for report in buffer-pools cfsizer; do
    sed '/^--/!d' "reports/sql/reports/$report.sql" >"$2/text/$report"
done
cp tests/smfread/feeds/listings/* "$2/settings/"
cd "$2"
"$maker"

printf 'queue,maxdepth,qmgr\nPAY.*,5000,MQA1\n"A.B",10,\n' >site_tables/limits
printf 'application;department;queue;job\nPay;Retail;PAY.*;\n' >site_tables/applications
printf 'structure,size_mib\nAPP1,512\n' >site_tables/structures
printf 'qmgr,setting,object,value\nMQA1,MEMLIMIT,,3 GB\n,PSID,BIG,4\n' >settings/sheet
cat >site_tables/script <<'END'
* A comment
DEFINE QLOCAL('PAY.IN') MAXDEPTH(5000) +
  QSGDISP(SHARED) CFSTRUCT(APP1) USAGE(NORMAL)
DEFINE QALIAS(PAY) TARGET(PAY.IN)
ALTER QLOCAL(PAY.IN) MAXDEPTH(9000)
END
cat >site_tables/listing <<'END'
CSQM401I !MQA1 QUEUE(PAY.IN) TYPE(QLOCAL) QSGDISP(QMGR) MAXDEPTH(5000)
AMQ8409I: Display Queue details.
   QUEUE(PAY.OUT)   TYPE(QLOCAL)
   MAXDEPTH(100)
END
cat >events/full <<'END'
{"eventSource":{"objectName":"SYSTEM.ADMIN.PERFM.EVENT","objectType":"Queue"},
"eventType":{"name":"Perfm Event","value":45},"eventReason":{"name":"Queue Full","value":2053},
"eventCreation":{"timeStamp":"2025-03-03T10:00:00Z","epoch":1740996000},
"eventData":{"queueMgrName":"QM1","baseObjectName":"PAY.IN","timeSinceReset":60,
"highQueueDepth":5000,"msgEnqCount":5000,"msgDeqCount":0}}
END
for time in 10000000 10001000; do
    printf 'Publication received PutDate:20250303 PutTime:%s Interval:10.000 seconds\n' "$time"
    printf 'PAY.IN  MQPUT/MQPUT1 count 20 2/sec\nPAY.IN  MQPUT byte count 2000 200/sec\n\n'
done >metrics/puts
for value in '2024-03-01 08:30:00 -04:00' '1 Mar 2024' 2024.061T8.30Z '1h30m 7 days' 12.5% 100,440; do
    printf %s "$value" >"text/value-${#value}"
done
