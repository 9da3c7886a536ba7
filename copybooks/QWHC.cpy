      * QWHC, a section of IBM MQ for z/OS SMF records. It is found in
      * the product section of 116.0, 116.1 and 116.2. Older releases
      * write less of it.
      *: section The correlation header: whose work a class 1 accounting
      *+ record is about
       01  QWHC.
      *: length
           05  QWHCLEN                     PIC 9(4) BINARY.
      *: id 02
           05  QWHCTYP                     PIC X(1).
           05  FILLER                      PIC X(1).
      *: text Authorisation id
           05  QWHCAID                     PIC X(8).
      *: bytes Correl id
           05  QWHCCV                      PIC X(12).
      *: text Connection name
           05  QWHCCN                      PIC X(8).
           05  FILLER                      PIC X(8).
      *: text Operator id
           05  QWHCOPID                    PIC X(8).
      *: uint Application type
           05  QWHCATYP                    PIC 9(9) BINARY.
      *: bytes Accounting token
           05  QWHCTOKN                    PIC X(22).
      *: bytes Network id
           05  QWHCNID                     PIC X(16).
           05  FILLER                      PIC X(2).
