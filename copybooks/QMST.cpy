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
      *: int MQOPEN calls
           05  QMSTOPEN                    PIC S9(9) BINARY.
      *: int MQCLOSE calls
           05  QMSTCLOS                    PIC S9(9) BINARY.
      *: int MQGET calls, empty ones too; messages delivered by callback
      *+ seem to be left out
           05  QMSTGET                     PIC S9(9) BINARY.
      *: int MQPUT calls
           05  QMSTPUT                     PIC S9(9) BINARY.
      *: int MQPUT1 calls
           05  QMSTPUT1                    PIC S9(9) BINARY.
      *: int MQINQ calls
           05  QMSTINQ                     PIC S9(9) BINARY.
      *: int Internal inquiries for lists of objects
           05  QMSTINQL                    PIC S9(9) BINARY.
      *: int MQSET calls
           05  QMSTSET                     PIC S9(9) BINARY.
      *: int Internal calls to end a wait
           05  QMSTENDW                    PIC S9(9) BINARY.
      *: int Requests to close all of a task's handles
           05  QMSTCALH                    PIC S9(9) BINARY.
      *: int MQSUB calls
           05  QMSTSUB                     PIC S9(9) BINARY.
      *: int MQSUBRQ calls
           05  QMSTSUBR                    PIC S9(9) BINARY.
      *: int MQCB calls
           05  QMSTCB                      PIC S9(9) BINARY.
      *: int MQCTL calls
           05  QMSTCTL                     PIC S9(9) BINARY.
      *: int MQSTAT calls
           05  QMSTSTUS                    PIC S9(9) BINARY.
      *: int Requests to publish
           05  QMSTPUBS                    PIC S9(9) BINARY.
      *: int Persistent messages put
           05  QMSTSPP                     PIC S9(18) BINARY.
      *: int Non-persistent messages put
           05  QMSTSNP                     PIC S9(18) BINARY.
      *: int [bytes] Persistent data put
           05  QMSTPBP                     PIC S9(18) BINARY.
      *: int [bytes] Non-persistent data put
           05  QMSTNBP                     PIC S9(18) BINARY.
      *: uint Puts that passed OpenTelemetry context on
           05  QMSTOCPA                    PIC 9(18) BINARY.
      *: uint Gets that passed OpenTelemetry context on
           05  QMSTOCGA                    PIC 9(18) BINARY.
      *: uint Puts on which OpenTelemetry context was dropped
           05  QMSTOAHC                    PIC 9(18) BINARY.
      *: uint Puts with OpenTelemetry context that was not valid
           05  QMSTOCPD                    PIC 9(18) BINARY.
      *: uint Puts with no room for OpenTelemetry properties
           05  QMSTOCMP                    PIC 9(18) BINARY.
      *: uint Gets with OpenTelemetry context that was not valid
           05  QMSTOCGD                    PIC 9(18) BINARY.
      *: uint Puts whose OpenTelemetry trace state was cut short
           05  QMSTOCPS                    PIC 9(18) BINARY.
      *: uint Gets whose OpenTelemetry trace state was cut short
           05  QMSTOCGS                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans for gets
           05  QMSTOSCS                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans for puts
           05  QMSTOSPS                    PIC 9(18) BINARY.
      *: uint Puts that OpenTelemetry did not sample
           05  QMSTOSNS                    PIC 9(18) BINARY.
      *: uint Gets on which OpenTelemetry context was dropped
           05  QMSTOCDA                    PIC 9(18) BINARY.
      *: uint Spans for puts lost to the limit on spans
           05  QMSTOSPL                    PIC 9(18) BINARY.
      *: uint Spans for gets lost to the limit on spans
           05  QMSTOSCL                    PIC 9(18) BINARY.
      *: uint Spans lost for want of storage
           05  QMSTOSFS                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans emitted
           05  QMSTOSOK                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans that could not be emitted
           05  QMSTOSFR                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans not emitted for want of capacity
           05  QMSTOSFC                    PIC 9(18) BINARY.
      *: uint OpenTelemetry records written to SMF
           05  QMSTOTSO                    PIC 9(18) BINARY.
      *: uint OpenTelemetry records that could not be written to SMF
           05  QMSTOTSR                    PIC 9(18) BINARY.
      *: uint OpenTelemetry records not written to SMF for want of
      *+ capacity
           05  QMSTOTSC                    PIC 9(18) BINARY.
      *: elapsed CPU of the tasks that emit OpenTelemetry spans
           05  QMSTOTPU                    PIC 9(18) BINARY.
      *: elapsed Time that those tasks waited for work
           05  QMSTOTPW                    PIC 9(18) BINARY.
      *: elapsed Time that those tasks waited for SMF
           05  QMSTOTPD                    PIC 9(18) BINARY.
      *: int Tasks that emit OpenTelemetry spans
           05  QMSTOTSK                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint OpenTelemetry spans from the IMS bridge
           05  QMSTOBSE                    PIC 9(18) BINARY.
      *: uint Times the IMS bridge passed OpenTelemetry context on
           05  QMSTOBCP                    PIC 9(18) BINARY.
      *: uint Times the IMS bridge dropped OpenTelemetry context
           05  QMSTOBCD                    PIC 9(18) BINARY.
