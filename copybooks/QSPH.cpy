      * QSPH, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.5, triplet 1. Older releases write less of it.
      *: sections One storage pool of the queue manager
       01  QSPH.
      *: id E20E
           05  QSPHID                      PIC 9(4) BINARY.
      *: length
           05  QSPHLL                      PIC 9(4) BINARY.
      *: eyecatcher D8E2D7C8 QSPH in EBCDIC
           05  QSPHEYEC                    PIC X(4).
      *: int Current size
           05  QSPHSTOR                    PIC S9(9) BINARY.
      *: int Previous size
           05  QSPHOSTOR                   PIC S9(9) BINARY.
      *: int Expansion size
           05  QSPHXSTOR                   PIC S9(9) BINARY.
      *: uint Record size
           05  QSPHBSIZE                   PIC 9(4) BINARY.
      *: uint Records per segment
           05  QSPHBCNT                    PIC 9(4) BINARY.
      *: uint Phb count
           05  QSPHCOUNT                   PIC 9(9) BINARY.
      *: text Dataspace name
           05  QSPHDSPNM                   PIC X(8).
      *: text Name
           05  QSPHNAME                    PIC X(48).
      *: flags QSPHFLAGS
           05  QSPHFLAGS                   PIC X(1).
           05  FILLER                      PIC X(3).
