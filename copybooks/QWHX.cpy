      * QWHX, a section of IBM MQ for z/OS SMF records. It is found in
      * the product section, from MQ 10 on. Older releases write less of
      * it.
      *: section The header extension: the sharing group and the full
      *+ release
       01  QWHX.
      *: length
           05  QWHXLEN                     PIC 9(4) BINARY.
      *: id 10
           05  QWHXTYP                     PIC X(1).
           05  FILLER                      PIC X(1).
      *: text The queue sharing group
           05  QWHXQSG                     PIC X(4).
      *: text The release, two digits to each part: 100000 is 10.0.0
           05  QWHXREL                     PIC X(6).
           05  FILLER                      PIC X(2).
