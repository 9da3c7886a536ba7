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
      *: int The buffer pool
           05  QPSTPOOL                    PIC S9(9) BINARY.
      *: int [pages] Buffers in the pool; 0 for a pool not in use
           05  QPSTNBUF                    PIC S9(9) BINARY.
      *: int none=7FFFFFFF [pages] The fewest free buffers in the
      *+ interval
           05  QPSTCBSL                    PIC S9(9) BINARY.
      *: int [pages] Free buffers at the interval's end
           05  QPSTCBS                     PIC S9(9) BINARY.
      *: int Requests for a page that already exists
           05  QPSTGETP                    PIC S9(9) BINARY.
      *: int Requests for a new page
           05  QPSTGETN                    PIC S9(9) BINARY.
      *: int Reads from page sets
           05  QPSTRIO                     PIC S9(9) BINARY.
      *: int Times a page was marked as changed
           05  QPSTSTW                     PIC S9(9) BINARY.
      *: int [pages] Pages written to page sets
           05  QPSTTPW                     PIC S9(9) BINARY.
      *: int Writes to page sets
           05  QPSTWIO                     PIC S9(9) BINARY.
      *: int Writes that a task had to wait for; a few are normal at
      *+ checkpoints
           05  QPSTIMW                     PIC S9(9) BINARY.
      *: int Times free buffers fell to 15%, which starts background
      *+ writing
           05  QPSTDWT                     PIC S9(9) BINARY.
      *: int Times free buffers fell to 5%, which makes tasks wait for
      *+ writes
           05  QPSTDMC                     PIC S9(9) BINARY.
      *: int Times a page was not in the pool and took over a free
      *+ buffer
           05  QPSTSTL                     PIC S9(9) BINARY.
      *: int Times another task disturbed the search for such a buffer
           05  QPSTSTLA                    PIC S9(9) BINARY.
      *: int Times no buffer was free
           05  QPSTSOS                     PIC S9(9) BINARY.
      *: flags 0x80000000 above the bar, 0x40000000 fixed in real
      *+ storage
           05  QPSTFLAG                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(28).
