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
      *: int The kind of connection; the table code names it
           05  WTIDATYP                    PIC S9(9) BINARY.
      *: text The connection: a job, CICS region or IMS system
           05  WTIDCCN                     PIC X(8).
      *: text The user id of the original operator
           05  WTIDOPID                    PIC X(8).
      *: bytes The network id of the unit of work
           05  WTIDNID                     PIC X(16).
      *: bytes The correlation id: for CICS the thread, transaction and
      *+ task number; for IMS the region and PSB
           05  WTIDCORI                    PIC X(12).
      *: bytes The id of the unit of work
           05  WTIDUOWI                    PIC X(24).
      *: bytes The accounting token that CICS gave
           05  WTIDACCT                    PIC X(22).
      *: text The channel, for a task of the channel initiator
           05  WTIDCHL                     PIC X(20).
      *: text The address of that channel's partner
           05  WTIDCHLC                    PIC X(48).
      *: bytes The RRS context token
           05  WTIDCTXT                    PIC X(16).
      *: text The z/OS user id under which the task ran
           05  WTIDTRAN                    PIC X(8).
           05  FILLER                      PIC X(2).
           05  WTIDCFWD                    PIC 9(9) BINARY.
           05  WTIDCBWD                    PIC 9(9) BINARY.
           05  WTIDWTAS                    PIC 9(9) BINARY.
