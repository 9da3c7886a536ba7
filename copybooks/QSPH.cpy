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
      *: int The pool's size: in 4 KiB pages for a fixed pool below the
      *+ bar, else in bytes
           05  QSPHSTOR                    PIC S9(9) BINARY.
      *: int Its size in the record before, in the same unit
           05  QSPHOSTOR                   PIC S9(9) BINARY.
      *: int The step by which it grows, in the same unit
           05  QSPHXSTOR                   PIC S9(9) BINARY.
      *: uint [bytes] The size of its blocks
           05  QSPHBSIZE                   PIC 9(4) BINARY.
      *: uint A count of its blocks
           05  QSPHBCNT                    PIC 9(4) BINARY.
      *: uint Pools of this name that are counted together
           05  QSPHCOUNT                   PIC 9(9) BINARY.
      *: text Its data space; a name only where qsphflags has 0x20
           05  QSPHDSPNM                   PIC X(8).
      *: text What the pool is for
           05  QSPHNAME                    PIC X(48).
      *: flags 0x80 fixed, 0x40 global, 0x20 data space, 0x10 IVSA, 0x08
      *+ 64-bit
           05  QSPHFLAGS                   PIC X(1).
           05  FILLER                      PIC X(3).
