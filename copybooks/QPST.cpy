      * QPST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.215, triplet 1; in version 7 mode 115.2, triplet 3. Older
      * releases write less of it.
      *: sections One buffer pool in one interval
       01  QPST.
      *: id D70F
           05  QPSTID                      PIC 9(4) BINARY.
      *: length
           05  QPSTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8D7E2E3 QPST in EBCDIC
           05  QPSTEYEC                    PIC X(4).
      *: int Bufferpool
           05  QPSTPOOL                    PIC S9(9) BINARY.
      *: int Buffer count
           05  QPSTNBUF                    PIC S9(9) BINARY.
      *: int none=7FFFFFFF Lowest stealable
           05  QPSTCBSL                    PIC S9(9) BINARY.
      *: int Current stealable
           05  QPSTCBS                     PIC S9(9) BINARY.
      *: int Getp old requests
           05  QPSTGETP                    PIC S9(9) BINARY.
      *: int Getp new requests
           05  QPSTGETN                    PIC S9(9) BINARY.
      *: int Dasd read
           05  QPSTRIO                     PIC S9(9) BINARY.
      *: int Set write pages
           05  QPSTSTW                     PIC S9(9) BINARY.
      *: int Pages written
           05  QPSTTPW                     PIC S9(9) BINARY.
      *: int Dasd write
           05  QPSTWIO                     PIC S9(9) BINARY.
      *: int Sync writes
           05  QPSTIMW                     PIC S9(9) BINARY.
      *: int Defer write thold reached
           05  QPSTDWT                     PIC S9(9) BINARY.
      *: int Sync write thold reached
           05  QPSTDMC                     PIC S9(9) BINARY.
      *: int Buffer steals
           05  QPSTSTL                     PIC S9(9) BINARY.
      *: int Buffer steals hash changes
           05  QPSTSTLA                    PIC S9(9) BINARY.
      *: int Suspend no buffers
           05  QPSTSOS                     PIC S9(9) BINARY.
      *: flags QPSTFLAG
           05  QPSTFLAG                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(28).
