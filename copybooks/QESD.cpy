      * QESD, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 8. Older releases write less of it.
      *: sections The shared message data set of one CF structure in one
      *+ interval
       01  QESD.
      *: id C523
           05  QESDID                      PIC 9(4) BINARY.
      *: length
           05  QESDLL                      PIC 9(4) BINARY.
      *: eyecatcher D8C5E2C4 QESD in EBCDIC
           05  QESDEYEC                    PIC X(4).
      *: text Structure
           05  QESDSTR                     PIC X(12).
      *: uint Structure number
           05  QESDSTRN                    PIC 9(9) BINARY.
      *: uint Blocks smds
           05  QESDSMBT                    PIC 9(9) BINARY.
      *: uint Blocks space map
           05  QESDSMBS                    PIC 9(9) BINARY.
      *: uint Blocks msg data
           05  QESDSMBD                    PIC 9(9) BINARY.
      *: uint Blocks in use
           05  QESDSMBU                    PIC 9(9) BINARY.
      *: uint Blocks free
           05  QESDSMBF                    PIC 9(9) BINARY.
      *: uint Messages in dataset
           05  QESDSMMC                    PIC 9(9) BINARY.
      *: uint Allocation requests
           05  QESDSMAR                    PIC 9(9) BINARY.
      *: uint Release requests
           05  QESDSMFR                    PIC 9(9) BINARY.
      *: uint Reallocation requests
           05  QESDSMRR                    PIC 9(9) BINARY.
      *: uint Cleanup requests
           05  QESDSMCR                    PIC 9(9) BINARY.
      *: uint Pages allocated
           05  QESDSMAP                    PIC 9(9) BINARY.
      *: uint Pages freed
           05  QESDSMFP                    PIC 9(9) BINARY.
      *: uint Pages reallocated
           05  QESDSMRP                    PIC 9(9) BINARY.
      *: uint Pages cleaned up
           05  QESDSMCP                    PIC 9(9) BINARY.
      *: uint Failed allocates
           05  QESDSMFL                    PIC 9(9) BINARY.
      *: uint Max msg count
           05  QESDSMMM                    PIC 9(9) BINARY.
      *: uint Max used blocks
           05  QESDSMMU                    PIC 9(9) BINARY.
      *: uint Min free blocks
           05  QESDSMMF                    PIC 9(9) BINARY.
      *: uint Buffer size
           05  QESDBFSZ                    PIC 9(9) BINARY.
      *: uint Buffer total
           05  QESDBFTO                    PIC 9(9) BINARY.
      *: uint Buffer shared used
           05  QESDBFUS                    PIC 9(9) BINARY.
      *: uint Buffer private used
           05  QESDBFUP                    PIC 9(9) BINARY.
      *: uint Free saved buffers
           05  QESDBFFS                    PIC 9(9) BINARY.
      *: uint Free empty buffers
           05  QESDBFFE                    PIC 9(9) BINARY.
      *: uint Pool waiters
           05  QESDBFPW                    PIC 9(9) BINARY.
      *: uint Buffer waiters
           05  QESDBFBW                    PIC 9(9) BINARY.
      *: uint Buffer get count
           05  QESDBFGB                    PIC 9(9) BINARY.
      *: uint Buffer get valid
           05  QESDBFGV                    PIC 9(9) BINARY.
      *: uint Buffer get empty
           05  QESDBFGM                    PIC 9(9) BINARY.
      *: uint Buffer get free
           05  QESDBFGF                    PIC 9(9) BINARY.
      *: uint Buffer stole
           05  QESDBFGL                    PIC 9(9) BINARY.
      *: uint Buffer no get
           05  QESDBFGN                    PIC 9(9) BINARY.
      *: uint Total read requests
           05  QESDBFRR                    PIC 9(9) BINARY.
      *: uint Read saved
           05  QESDBFRS                    PIC 9(9) BINARY.
      *: uint Read partial
           05  QESDBFRP                    PIC 9(9) BINARY.
      *: uint Total write requests
           05  QESDBFWR                    PIC 9(9) BINARY.
      *: uint Buffer free valid data
           05  QESDBFFB                    PIC 9(9) BINARY.
      *: uint Buffer empty discarded
           05  QESDBFDB                    PIC 9(9) BINARY.
      *: uint Waited for pool
           05  QESDBFWP                    PIC 9(9) BINARY.
      *: uint Waited for buffer
           05  QESDBFWB                    PIC 9(9) BINARY.
      *: elapsed Pool wait time
           05  QESDBFPT                    PIC 9(18) BINARY.
      *: uint Buffer wait time
           05  QESDBFBT                    PIC 9(18) BINARY.
      *: uint Buffer max used
           05  QESDBFMU                    PIC 9(9) BINARY.
      *: uint Buffer min free
           05  QESDBFMF                    PIC 9(9) BINARY.
      *: uint Pool max waiters
           05  QESDBFMP                    PIC 9(9) BINARY.
      *: uint Buffer max waiters
           05  QESDBFMB                    PIC 9(9) BINARY.
      *: uint High allocated ctl interval
           05  QESDIOHA                    PIC 9(9) BINARY.
      *: uint High used ctl interval
           05  QESDIOHU                    PIC 9(9) BINARY.
      *: uint Ctl interval size
           05  QESDIOCI                    PIC 9(9) BINARY.
      *: uint Ctl area size
           05  QESDIOCA                    PIC 9(9) BINARY.
      *: uint Format write requests
           05  QESDIOFR                    PIC 9(9) BINARY.
      *: uint Format total pages
           05  QESDIOFP                    PIC 9(9) BINARY.
      *: elapsed Format io time
           05  QESDIOFT                    PIC 9(18) BINARY.
      *: elapsed Format io wait
           05  QESDIOFW                    PIC 9(18) BINARY.
      *: uint Write requests
           05  QESDIOWR                    PIC 9(9) BINARY.
      *: uint Write total pages
           05  QESDIOWP                    PIC 9(9) BINARY.
      *: elapsed Write io time
           05  QESDIOWT                    PIC 9(18) BINARY.
      *: elapsed Write io wait
           05  QESDIOWW                    PIC 9(18) BINARY.
      *: uint Read requests
           05  QESDIORR                    PIC 9(9) BINARY.
      *: uint Read total pages
           05  QESDIORP                    PIC 9(9) BINARY.
      *: elapsed Read io time
           05  QESDIORT                    PIC 9(18) BINARY.
      *: elapsed Read io wait
           05  QESDIORW                    PIC 9(18) BINARY.
      *: uint Other read requests
           05  QESDIOOR                    PIC 9(9) BINARY.
      *: uint Other read total pages
           05  QESDIOOP                    PIC 9(9) BINARY.
      *: elapsed Other read io time
           05  QESDIOOT                    PIC 9(18) BINARY.
      *: elapsed Other read io wait
           05  QESDIOOW                    PIC 9(18) BINARY.
      *: flags QESDFLAG
           05  QESDFLAG                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
