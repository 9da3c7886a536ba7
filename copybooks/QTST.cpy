      * QTST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 7. Older releases write less of it.
      *: section Topic manager statistics for one interval
       01  QTST.
      *: id A302
           05  QTSTID                      PIC 9(4) BINARY.
      *: length
           05  QTSTLL                      PIC S9(4) BINARY.
      *: eyecatcher D8E3E2E3 QTST in EBCDIC
           05  QTSTDESC                    PIC X(4).
      *: uint Subscription requests
           05  QTSTSTOT                    PIC 9(9) BINARY.
      *: uint Durable subscription requests
           05  QTSTSDUR                    PIC 9(9) BINARY.
      *: table qtst_origin Subscriptions and publications, by what made
      *+ them
      *: index qtst_origin origin What made them: 0 the API, 1 an
      *+ administrator, 2 a proxy
           05  QTSTSHIG-ENTRY              OCCURS 3 TIMES.
      *: uint The most subscriptions at one time
               10  QTSTSHIG                PIC 9(9) BINARY.
      *: index qtst_origin origin
           05  QTSTSLOW-ENTRY              OCCURS 3 TIMES.
      *: uint The fewest subscriptions at one time
               10  QTSTSLOW                PIC 9(9) BINARY.
      *: uint Subscriptions that expired
           05  QTSTSEXP                    PIC 9(9) BINARY.
      *: uint Messages put to subscribers' queues
           05  QTSTTMSG                    PIC 9(9) BINARY.
      *: uint The most subscribers that one publication reached
           05  QTSTSPHW                    PIC 9(9) BINARY.
      *: index qtst_origin origin
           05  QTSTPTOT-ENTRY              OCCURS 3 TIMES.
      *: uint Requests to publish
               10  QTSTPTOT                PIC 9(9) BINARY.
      *: uint The most publishers at one time
           05  QTSTPHIG                    PIC 9(9) BINARY.
      *: uint The fewest publishers at one time
           05  QTSTPLOW                    PIC 9(9) BINARY.
      *: uint Publications that had no subscriber
           05  QTSTPNOS                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed The longest time to publish
           05  QTSTETHW                    PIC 9(18) BINARY.
      *: elapsed Total time spent publishing
           05  QTSTETTO                    PIC 9(18) BINARY.
           05  FILLER                      PIC X(4).
