      * QWHS, a section of IBM MQ for z/OS SMF records. It is found in
      * the product section of most records. Older releases write less
      * of it.
      *: section The standard header: when a record was made, its number
      *+ and its interval
       01  QWHS.
      *: length
           05  QWHSLEN                     PIC 9(4) BINARY.
      *: id 01
           05  QWHSTYP                     PIC X(1).
      *: uint The part of MQ that wrote the record
           05  QWHSRMID                    PIC X(1).
      *: int MQ's own number for this kind of trace record
           05  QWHSIID                     PIC S9(4) BINARY.
      *: uint How many triplets MQ says there are; it can be too few
           05  QWHSNSDA                    PIC X(1).
      *: uint An internal release mark
           05  QWHSRN                      PIC X(1).
           05  QWHSACE                     PIC 9(9) BINARY.
      *: text The queue manager
           05  QWHSSSID                    PIC X(4).
      *: clock When the record was made; the end of its interval, if it
      *+ has one
           05  QWHSSTCK                    PIC 9(18) BINARY.
      *: uint Its number among the records of its kind
           05  QWHSISEQ                    PIC 9(9) BINARY.
      *: uint Its number among all that the queue manager has sent to
      *+ SMF; 0 from the channel initiator
           05  QWHSWSEQ                    PIC 9(9) BINARY.
      *: flags 0x80 more records follow, 0x40 QWHX follows; often junk
      *+ in 116.1
           05  QWHSFLAG1                   PIC X(1).
      *: uint Reserved
           05  QWHSFLAG2                   PIC X(1).
      *: uint Reserved
           05  QWHSFLAG3                   PIC X(1).
      *: uint Reserved
           05  QWHSFLAG4                   PIC X(1).
      *: local-clock The interval's start, which the record gives in
      *+ local time
           05  QWHSTIME                    PIC 9(18) BINARY.
      *: interval The interval's length. The record gives clock units in
      *+ 115.231 and 116.10, either unit in 115.216, and microseconds
      *+ elsewhere
           05  QWHSDURN                    PIC 9(18) BINARY.
