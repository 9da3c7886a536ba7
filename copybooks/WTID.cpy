      * WTID, a section of IBM MQ for z/OS SMF records. It is found in
      * 116.1 and 116.2, triplet 1. Older releases write less of it.
      *: section Who a task is
       01  WTID.
      *: id F700
           05  WTIDSHEX                    PIC 9(4) BINARY.
      *: length
           05  WTIDLEN                     PIC S9(4) BINARY.
      *: eyecatcher E6E3C9C4 WTID in EBCDIC
           05  WTIDEYEC                    PIC X(4).
      *: int Appl type
           05  WTIDATYP                    PIC S9(9) BINARY.
      *: text Connection name
           05  WTIDCCN                     PIC X(8).
      *: text Operator id
           05  WTIDOPID                    PIC X(8).
      *: bytes Nid
           05  WTIDNID                     PIC X(16).
      *: bytes Correl(hex)
           05  WTIDCORI                    PIC X(12).
      *: bytes Uow id
           05  WTIDUOWI                    PIC X(24).
      *: bytes Accounting token
           05  WTIDACCT                    PIC X(22).
      *: text Channel name
           05  WTIDCHL                     PIC X(20).
      *: text Channel connection name
           05  WTIDCHLC                    PIC X(48).
      *: bytes Context token
           05  WTIDCTXT                    PIC X(16).
      *: text Mvs userid
           05  WTIDTRAN                    PIC X(8).
           05  FILLER                      PIC X(2).
           05  WTIDCFWD                    PIC 9(9) BINARY.
           05  WTIDCBWD                    PIC 9(9) BINARY.
           05  WTIDWTAS                    PIC 9(9) BINARY.
