      * Reads the first queue of a 116.1 record through the copybooks.
       IDENTIFICATION DIVISION.
       PROGRAM-ID. READWQ.
       ENVIRONMENT DIVISION.
       INPUT-OUTPUT SECTION.
       FILE-CONTROL.
           SELECT SMF-FILE ASSIGN TO "SMFIN".
       DATA DIVISION.
       FILE SECTION.
       FD  SMF-FILE RECORDING MODE F.
       01  SMF-RECORD                      PIC X(32756).
       WORKING-STORAGE SECTION.
       COPY SMFHDR.
       COPY WQ.
       01  SHOWN                           PIC -(19)9.
       PROCEDURE DIVISION.
           OPEN INPUT SMF-FILE
           READ SMF-FILE
           MOVE SMF-RECORD TO SMFHDR
           MOVE SMF-RECORD (TRIPLET-OFFSET (4) + 1 : TRIPLET-LENGTH (4))
               TO WQ
           MOVE SMFDTE TO SHOWN
           DISPLAY SHOWN
           MOVE VALIDPUT TO SHOWN
           DISPLAY SHOWN
           MOVE PUTBYTES TO SHOWN
           DISPLAY SHOWN
           MOVE MAXQDPTH TO SHOWN
           DISPLAY SHOWN
           COMPUTE SHOWN = TOTLATNT / 4096
           DISPLAY SHOWN
           MOVE CFSYNCN (4, 11) TO SHOWN
           DISPLAY SHOWN
           MOVE STREAMEDN TO SHOWN
           DISPLAY SHOWN
           CLOSE SMF-FILE
           STOP RUN.
