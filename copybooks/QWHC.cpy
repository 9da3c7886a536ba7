      * QWHC, a section of IBM MQ for z/OS SMF records. It is found in
      * the product section of 116.0, 116.1 and 116.2. Older releases
      * write less of it.
      *: section The correlation header: whose work an accounting
      *+ record is about
       01  QWHC.
      *: length
           05  QWHCLEN                     PIC 9(4) BINARY.
      *: id 02
           05  QWHCTYP                     PIC X(1).
           05  FILLER                      PIC X(1).
      *: text The user id under which the work ran
           05  QWHCAID                     PIC X(8).
      *: bytes The correlation id: for CICS the thread, transaction and
      *+ task number; for IMS the region and PSB
           05  QWHCCV                      PIC X(12).
      *: text The connection: a job, CICS region or IMS system
           05  QWHCCN                      PIC X(8).
           05  FILLER                      PIC X(8).
      *: text The user id of the original operator
           05  QWHCOPID                    PIC X(8).
      *: uint The kind of connection; the table code names it
           05  QWHCATYP                    PIC 9(9) BINARY.
      *: bytes The accounting token that CICS gave
           05  QWHCTOKN                    PIC X(22).
      *: bytes The network id of the unit of work
           05  QWHCNID                     PIC X(16).
           05  FILLER                      PIC X(2).
