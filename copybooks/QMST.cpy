      * QMST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 1. Older releases write less of it.
      *: section Message manager statistics for one interval: MQI calls,
      *+ successful or not
       01  QMST.
      *: id D40F
           05  QMSTID                      PIC 9(4) BINARY.
      *: length
           05  QMSTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8D4E2E3 QMST in EBCDIC
           05  QMSTEYEC                    PIC X(4).
      *: int Open
           05  QMSTOPEN                    PIC S9(9) BINARY.
      *: int Close
           05  QMSTCLOS                    PIC S9(9) BINARY.
      *: int Get
           05  QMSTGET                     PIC S9(9) BINARY.
      *: int Put
           05  QMSTPUT                     PIC S9(9) BINARY.
      *: int Put1
           05  QMSTPUT1                    PIC S9(9) BINARY.
      *: int Inq
           05  QMSTINQ                     PIC S9(9) BINARY.
      *: int Inql
           05  QMSTINQL                    PIC S9(9) BINARY.
      *: int Set
           05  QMSTSET                     PIC S9(9) BINARY.
      *: int Endw
           05  QMSTENDW                    PIC S9(9) BINARY.
      *: int Close handles
           05  QMSTCALH                    PIC S9(9) BINARY.
      *: int Sub
           05  QMSTSUB                     PIC S9(9) BINARY.
      *: int Subreq
           05  QMSTSUBR                    PIC S9(9) BINARY.
      *: int Cb
           05  QMSTCB                      PIC S9(9) BINARY.
      *: int Ctl
           05  QMSTCTL                     PIC S9(9) BINARY.
      *: int Status
           05  QMSTSTUS                    PIC S9(9) BINARY.
      *: int Pubs
           05  QMSTPUBS                    PIC S9(9) BINARY.
      *: int Persputs
           05  QMSTSPP                     PIC S9(18) BINARY.
      *: int Nonpersputs
           05  QMSTSNP                     PIC S9(18) BINARY.
      *: int Persputbytes
           05  QMSTPBP                     PIC S9(18) BINARY.
      *: int Nonpersputbytes
           05  QMSTNBP                     PIC S9(18) BINARY.
      *: uint Otel prop put
           05  QMSTOCPA                    PIC 9(18) BINARY.
      *: uint Otel prop get
           05  QMSTOCGA                    PIC 9(18) BINARY.
      *: uint Otel disc put
           05  QMSTOAHC                    PIC 9(18) BINARY.
      *: uint Otel inval put
           05  QMSTOCPD                    PIC 9(18) BINARY.
      *: uint Otel max props put
           05  QMSTOCMP                    PIC 9(18) BINARY.
      *: uint Otel inval get
           05  QMSTOCGD                    PIC 9(18) BINARY.
      *: uint Otel state trunc put
           05  QMSTOCPS                    PIC 9(18) BINARY.
      *: uint Otel state trunc get
           05  QMSTOCGS                    PIC 9(18) BINARY.
      *: uint Otel spans consumer
           05  QMSTOSCS                    PIC 9(18) BINARY.
      *: uint Otel spans producer
           05  QMSTOSPS                    PIC 9(18) BINARY.
      *: uint Otel nosample put
           05  QMSTOSNS                    PIC 9(18) BINARY.
      *: uint Otel disc get
           05  QMSTOCDA                    PIC 9(18) BINARY.
      *: uint Otel span limit producer
           05  QMSTOSPL                    PIC 9(18) BINARY.
      *: uint Otel span limit consumer
           05  QMSTOSCL                    PIC 9(18) BINARY.
      *: uint Otel span limit storage
           05  QMSTOSFS                    PIC 9(18) BINARY.
      *: uint Otel span success
           05  QMSTOSOK                    PIC 9(18) BINARY.
      *: uint Otel span failed
           05  QMSTOSFR                    PIC 9(18) BINARY.
      *: uint Otel span failed capacity
           05  QMSTOSFC                    PIC 9(18) BINARY.
      *: uint Otel smf success
           05  QMSTOTSO                    PIC 9(18) BINARY.
      *: uint Otel smf failed
           05  QMSTOTSR                    PIC 9(18) BINARY.
      *: uint Otel smf failed capacity
           05  QMSTOTSC                    PIC 9(18) BINARY.
      *: elapsed Otel cpu time
           05  QMSTOTPU                    PIC 9(18) BINARY.
      *: elapsed Otel wait work time
           05  QMSTOTPW                    PIC 9(18) BINARY.
      *: elapsed Otel wait smf time
           05  QMSTOTPD                    PIC 9(18) BINARY.
      *: int Otel emissiontasks
           05  QMSTOTSK                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Otel ims bridge spans
           05  QMSTOBSE                    PIC 9(18) BINARY.
      *: uint Otel ims bridge propagates
           05  QMSTOBCP                    PIC 9(18) BINARY.
      *: uint Otel ims bridge discard
           05  QMSTOBCD                    PIC 9(18) BINARY.
