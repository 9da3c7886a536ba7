      * QSRS, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.7, triplet 1. Older releases write less of it.
      *: section A summary of the queue manager's region
       01  QSRS.
      *: id E20C
           05  QSRSID                      PIC 9(4) BINARY.
      *: length
           05  QSRSLL                      PIC 9(4) BINARY.
      *: eyecatcher D8E2D9E2 QSRS in EBCDIC
           05  QSRSEYEC                    PIC X(4).
      *: int Phb global fixed
           05  QSRSPHBGF                   PIC S9(9) BINARY.
      *: int Phb global variable
           05  QSRSPHBGV                   PIC S9(9) BINARY.
      *: int Phb local fixed
           05  QSRSPHBLF                   PIC S9(9) BINARY.
      *: int Phb local variable
           05  QSRSPHBLV                   PIC S9(9) BINARY.
      *: int Gmb total
           05  QSRSGMBT                    PIC S9(9) BINARY.
      *: int Stack total
           05  QSRSSTKT                    PIC S9(9) BINARY.
      *: int Region 24 start
           05  QSRSSTRTA                   PIC S9(9) BINARY.
      *: int Region 24 size
           05  QSRSSIZA                    PIC S9(9) BINARY.
      *: int Region 24 top
           05  QSRSCRGTP                   PIC S9(9) BINARY.
      *: int Region 24 limit
           05  QSRSLIMIT                   PIC S9(9) BINARY.
      *: int User 24 alloc
           05  QSRSLOAL                    PIC S9(9) BINARY.
      *: int User 24 alloc previous
           05  QSRSOLOAL                   PIC S9(9) BINARY.
      *: int System 24 alloc
           05  QSRSHIAL                    PIC S9(9) BINARY.
      *: int System 24 alloc previous
           05  QSRSOHIAL                   PIC S9(9) BINARY.
      *: int Smf 24 limit
           05  QSRSSMFL                    PIC S9(9) BINARY.
      *: int Smf 24 average
           05  QSRSSMFR                    PIC S9(9) BINARY.
      *: int Region 31 start
           05  QSRSESTRA                   PIC S9(9) BINARY.
      *: int Region 31 size
           05  QSRSESIZA                   PIC S9(9) BINARY.
      *: int Region 31 top
           05  QSRSERGTP                   PIC S9(9) BINARY.
      *: int Region 31 limit
           05  QSRSELIM                    PIC S9(9) BINARY.
      *: int User 31 alloc
           05  QSRSELOAL                   PIC S9(9) BINARY.
      *: int User 31 alloc previous
           05  QSRSOELOAL                  PIC S9(9) BINARY.
      *: int System 31 alloc
           05  QSRSEHIAL                   PIC S9(9) BINARY.
      *: int System 31 alloc previous
           05  QSRSOEHIAL                  PIC S9(9) BINARY.
      *: int Smf 31 limit
           05  QSRSSMFEL                   PIC S9(9) BINARY.
      *: int Smf 31 average
           05  QSRSSMFER                   PIC S9(9) BINARY.
      *: uint Memlimit
           05  QSRSMEMLIM                  PIC 9(18) BINARY.
      *: uint Total object size
           05  QSRSABYTES                  PIC 9(18) BINARY.
      *: uint High water usable
           05  QSRSGBYTES                  PIC 9(18) BINARY.
      *: uint Object allocated
           05  QSRSNMOMB                   PIC 9(9) BINARY.
      *: uint Memlimit source
           05  QSRSMEMLIMS                 PIC X(1).
           05  FILLER                      PIC X(3).
      *: int Rax frames
           05  QSRSFMCT                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: int Avail 31
           05  QSRSAVAL                    PIC S9(9) BINARY.
      *: int Mvs 31 reserved
           05  QSRSMVS                     PIC S9(9) BINARY.
      *: int Crit 31 reserved
           05  QSRSCRIT                    PIC S9(9) BINARY.
      *: int Sos 31 reserved
           05  QSRSSOS                     PIC S9(9) BINARY.
      *: uint Avail 64
           05  QSRSAVAL64                  PIC 9(18) BINARY.
      *: uint Cushion 64
           05  QSRSCUSH64                  PIC 9(18) BINARY.
      *: uint Smds 64
           05  QSRSSMDS64                  PIC 9(18) BINARY.
      *: uint Phb latch global fixed
           05  QSRSPHBLGF                  PIC 9(18) BINARY.
      *: uint Phb latch global variable
           05  QSRSPHBLGV                  PIC 9(18) BINARY.
      *: uint Phb latch local fixed
           05  QSRSPHBLLF                  PIC 9(18) BINARY.
      *: uint Phb latch local variable
           05  QSRSPHBLLV                  PIC 9(18) BINARY.
      *: uint Gmb latch
           05  QSRSGMBL                    PIC 9(18) BINARY.
