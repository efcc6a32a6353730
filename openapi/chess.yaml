openapi: 3.1.0
info: { title: Dice Chess, version: "1" }
paths:
  /health:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether this node can serve
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /openapi.json:
    get:
      operationId: getOpenApi
      tags: [service]
      summary: This document
      responses:
        "200":
          description: The OpenAPI 3.1 description of every route.
          content:
            application/json:
              schema: { type: object, required: [openapi, info, paths] }
  /games:
    post:
      operationId: createGame
      tags: [chess]
      summary: Create a casual game to share by link
      description: >-
        Both seats start as the creator's. The game begins when both are connected, and is aborted if that takes 30
        minutes. `Origin` may be absent, but one that is present must be allowed.
      security: [{}, { accountSession: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateGameRequest" }
      responses:
        "201":
          description: The game, with a token for each seat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CreatedGame" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    get:
      operationId: listGames
      tags: [chess]
      summary: Running games to watch
      responses:
        "200":
          description: Up to 50 of them, most turns first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LiveGames" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/LiveGames" } }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}:
    get:
      operationId: getGame
      tags: [chess]
      summary: A game's public state
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The state, of a finished game too.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameState" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}/moves:
    get:
      operationId: getGameMoves
      tags: [chess]
      summary: Every legal turn of the pending roll
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The whole tree, however large. It is empty when no roll is pending.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameMoves" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}/history:
    get:
      operationId: getGameHistory
      tags: [chess]
      summary: A finished game, with what it takes to check its dice
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The record, which never changes. Until the game ends the answer is 404.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameHistory" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}/ws:
    get:
      operationId: openGameSocket
      tags: [chess]
      summary: Play or watch over a WebSocket
      description: |
        Each text frame is an object with one key: a `ServerFrame` from the server, a `ClientFrame` from a player. The
        first is a `Snapshot`. The server pings; clients need send no heartbeat.

        | Close code | Reason | When |
        |---|---|---|
        | 1000 | `game_over` | The game has ended |
        | 1008 | `invalid_frame` | A frame was not a `ClientFrame` |
        | 1008 | `rate_limited` | Too many frames |
        | 1008 | `authentication_required` | The session that gave the socket its seat has ended |
        | 1009 | `frame_too_large` | A frame was over 4 KiB |
        | 1012 | `node_stopping` | The node is stopping: connect again |
        | 1013 | `temporarily_unavailable` | A command's fate is unknown: connect again |
      security: [{}, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/GameId"
        - name: token
          in: query
          description: Takes the seat that it names. Without it, an account that holds exactly one seat gets it back.
          schema: { type: string }
        - name: guest
          in: query
          description: Who claims the seat of a friend game, when nobody is signed in. A label, not a credential.
          schema: { $ref: "common.yaml#/components/schemas/Uuid" }
        - name: mode
          in: query
          description: Watches, whatever token or cookie comes with it.
          schema: { type: string, enum: [spectator] }
      x-websocket:
        server: { $ref: "#/components/schemas/ServerFrame" }
        client: { $ref: "#/components/schemas/ClientFrame" }
      responses:
        "101": { description: The socket is open. }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
components:
  parameters:
    GameId:
      name: id
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Uuid" }
  schemas:
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ok] }
    Seat: { type: string, enum: [White, Black] }
    Empty: { type: object, additionalProperties: false }
    Version: { type: integer, minimum: 0, description: Grows with every event of the game. }
    Dfen:
      type: string
      description: >-
        FEN whose fourth field lists every en passant target and whose fifth counts micro-moves. A seventh lists the
        pending dice as piece letters.
      examples: ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 PNR"]
    Dice:
      type: array
      description: In the order rolled. 1 is a pawn, 2 a knight, 3 a bishop, 4 a rook, 5 a queen and 6 a king.
      minItems: 3
      maxItems: 3
      items: { type: integer, minimum: 1, maximum: 6 }
    MicroMoves:
      type: array
      description: In UCI notation. Empty for a pass.
      maxItems: 3
      items: { type: string, pattern: "^[a-h][1-8][a-h][1-8][nbrq]?$" }
    MoveTree:
      type: object
      description: Keyed by micro-move. A path to `{}` is one legal turn, and an empty tree is a forced pass.
      additionalProperties: { $ref: "#/components/schemas/MoveTree" }
    InlineMoveTree:
      description: Null when no roll is pending, and above 1,000 turns, when `/games/{id}/moves` has the tree.
      oneOf: [{ $ref: "#/components/schemas/MoveTree" }, { type: "null" }]
    Hex32: { type: string, pattern: "^[0-9a-f]{64}$" }
    TimeControl:
      description: The operator sets the limits.
      oneOf:
        - type: object
          additionalProperties: false
          required: [Unlimited]
          properties:
            Unlimited: { $ref: "#/components/schemas/Empty" }
        - type: object
          additionalProperties: false
          required: [SuddenDeath]
          properties:
            SuddenDeath:
              type: object
              additionalProperties: false
              required: [initialSeconds]
              properties:
                initialSeconds: { type: integer, minimum: 1 }
        - type: object
          additionalProperties: false
          required: [Fischer]
          properties:
            Fischer:
              type: object
              additionalProperties: false
              required: [initialSeconds, incrementSeconds]
              properties:
                initialSeconds: { type: integer, minimum: 1 }
                incrementSeconds: { type: integer, minimum: 0 }
        - type: object
          additionalProperties: false
          required: [PerMove]
          properties:
            PerMove:
              type: object
              additionalProperties: false
              required: [secondsPerMove]
              properties:
                secondsPerMove: { type: integer, minimum: 1 }
    Clocks:
      description: Milliseconds left as of the message. Null in an unlimited game.
      type: [object, "null"]
      additionalProperties: false
      required: [white, black]
      properties:
        white: { type: integer, minimum: 0 }
        black: { type: integer, minimum: 0 }
    ClockStartsInMs:
      description: How long until the active seat's clock starts, which waits for the animation of the last turn.
      type: [integer, "null"]
      minimum: 0
    GameOver:
      type: object
      description: An abort is a `Draw` with the termination `Aborted`.
      additionalProperties: false
      required: [result, termination]
      properties:
        result:
          oneOf:
            - type: object
              additionalProperties: false
              required: [Win]
              properties:
                Win:
                  type: object
                  additionalProperties: false
                  required: [side]
                  properties:
                    side: { $ref: "#/components/schemas/Seat" }
            - type: object
              additionalProperties: false
              required: [Draw]
              properties:
                Draw: { $ref: "#/components/schemas/Empty" }
        termination: { type: string, enum: [KingCaptured, Resign, Draw, Timeout, Aborted] }
    GameStatus:
      oneOf:
        - type: object
          additionalProperties: false
          required: [Active]
          properties:
            Active: { $ref: "#/components/schemas/Empty" }
        - type: object
          additionalProperties: false
          required: [Ended]
          properties:
            Ended:
              type: object
              additionalProperties: false
              required: [over]
              properties:
                over: { $ref: "#/components/schemas/GameOver" }
    ChessPlayer:
      type: object
      additionalProperties: false
      required: [kind, name]
      properties:
        kind: { type: string, enum: [Human, Bot] }
        name: { type: [string, "null"], description: Null for a guest. }
        rating: { type: number }
    ChessPlayers:
      type: object
      additionalProperties: false
      required: [white, black]
      properties:
        white: { $ref: "#/components/schemas/ChessPlayer" }
        black: { $ref: "#/components/schemas/ChessPlayer" }
    ClientSeeds:
      type: object
      description: A seat that sent none has `<gameId>:<Seat>`.
      additionalProperties: false
      required: [white, black]
      properties:
        white: { type: string }
        black: { type: string }
    RematchStartup:
      description: Only on a game that a rematch made.
      oneOf:
        - type: object
          additionalProperties: false
          required: [phase, joinDeadlineAt]
          properties:
            phase: { type: string, enum: [awaiting_joins] }
            joinDeadlineAt: { $ref: "common.yaml#/components/schemas/Instant" }
        - type: object
          additionalProperties: false
          required: [phase]
          properties:
            phase: { type: string, enum: [active, aborted] }
    GameState:
      type: object
      additionalProperties: false
      required:
        - version
        - dfen
        - activeSeat
        - dicePending
        - dice
        - begun
        - joinDeadlineAt
        - pausedUntil
        - serverNow
        - status
        - timeControl
        - clocks
        - clockStartsInMs
        - commit
        - seed
        - clientSeeds
        - legalMoves
        - players
        - rated
        - drawOffer
        - mayOfferDraw
        - mayOfferDrawBy
      properties:
        version: { $ref: "#/components/schemas/Version" }
        dfen: { $ref: "#/components/schemas/Dfen" }
        activeSeat: { $ref: "#/components/schemas/Seat" }
        dicePending: { type: boolean }
        dice:
          oneOf: [{ $ref: "#/components/schemas/Dice" }, { type: "null" }]
        begun: { type: boolean, description: False until both seats have been connected at once. }
        joinDeadlineAt:
          description: While the game waits at its gate, by when both seats must be connected.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Instant" }, { type: "null" }]
        pausedUntil:
          description: >-
            After an outage the clocks stand until both seats are back, and the game is aborted at this time if they
            are not. No frame announces the end of the pause, so a client polls the state while this is set.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Instant" }, { type: "null" }]
        serverNow: { $ref: "common.yaml#/components/schemas/Instant" }
        status: { $ref: "#/components/schemas/GameStatus" }
        timeControl: { $ref: "#/components/schemas/TimeControl" }
        clocks: { $ref: "#/components/schemas/Clocks" }
        clockStartsInMs: { $ref: "#/components/schemas/ClockStartsInMs" }
        commit: { $ref: "#/components/schemas/Hex32" }
        seed:
          description: The server's seed, whose SHA-256 is `commit`. Null until the end.
          oneOf: [{ $ref: "#/components/schemas/Hex32" }, { type: "null" }]
        clientSeeds:
          description: Null until the end.
          oneOf: [{ $ref: "#/components/schemas/ClientSeeds" }, { type: "null" }]
        legalMoves: { $ref: "#/components/schemas/InlineMoveTree" }
        players: { $ref: "#/components/schemas/ChessPlayers" }
        rated: { type: boolean }
        drawOffer:
          description: Set while the active seat has an offer to answer.
          type: [object, "null"]
          additionalProperties: false
          required: [pending]
          properties:
            pending: { type: boolean, enum: [true] }
        mayOfferDraw:
          description: Whether an offer would ride on the active seat's turn. Null unless dice are pending.
          type: [boolean, "null"]
        mayOfferDrawBy:
          type: object
          additionalProperties: false
          required: [white, black]
          properties:
            white: { type: boolean }
            black: { type: boolean }
        rematchStartup: { $ref: "#/components/schemas/RematchStartup" }
    ChessTurn:
      type: object
      additionalProperties: false
      required: [seat, dice, moves, fenAfter]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        dice: { $ref: "#/components/schemas/Dice" }
        moves: { $ref: "#/components/schemas/MicroMoves" }
        fenAfter: { $ref: "#/components/schemas/Dfen" }
    CreateGameRequest:
      type: object
      description: >-
        `white` and `black` are guest ids, usually the creator's twice. A guest must send both; they are ignored for an
        account. The default time control is ten minutes plus ten seconds.
      properties:
        white: { $ref: "common.yaml#/components/schemas/Uuid" }
        black: { $ref: "common.yaml#/components/schemas/Uuid" }
        timeControl: { $ref: "#/components/schemas/TimeControl" }
    SeatAccess:
      type: object
      additionalProperties: false
      required: [seat, token]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        token: { type: string, minLength: 1 }
    CreatedGame:
      type: object
      additionalProperties: false
      required: [gameId, commit, tokens]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        commit: { $ref: "#/components/schemas/Hex32" }
        tokens:
          type: array
          minItems: 2
          maxItems: 2
          items: { $ref: "#/components/schemas/SeatAccess" }
    LiveGame:
      type: object
      additionalProperties: false
      required: [gameId, players, timeControl, activeSeat, dicePending, clocks, version, dfen]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        players: { $ref: "#/components/schemas/ChessPlayers" }
        timeControl: { $ref: "#/components/schemas/TimeControl" }
        activeSeat: { $ref: "#/components/schemas/Seat" }
        dicePending: { type: boolean }
        clocks: { $ref: "#/components/schemas/Clocks" }
        version: { $ref: "#/components/schemas/Version" }
        dfen: { $ref: "#/components/schemas/Dfen" }
    LiveGames:
      type: object
      additionalProperties: false
      required: [total, games, recentGameId]
      properties:
        recentGameId:
          description: The last game that ended with the capture of a king.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
        total: { type: integer, minimum: 0 }
        games:
          type: array
          maxItems: 50
          items: { $ref: "#/components/schemas/LiveGame" }
    GameMoves:
      type: object
      additionalProperties: false
      required: [version, dfen, dicePending, legalMoves]
      properties:
        version: { $ref: "#/components/schemas/Version" }
        dfen: { $ref: "#/components/schemas/Dfen" }
        dicePending: { type: boolean }
        legalMoves: { $ref: "#/components/schemas/MoveTree" }
    HistoryTurn:
      type: object
      additionalProperties: false
      required: [turnNumber, activeColor, dice, moves, fenAfter]
      properties:
        turnNumber: { type: integer, minimum: 1, description: "One more than the number of its roll." }
        activeColor: { $ref: "#/components/schemas/Seat" }
        dice: { $ref: "#/components/schemas/Dice" }
        moves: { $ref: "#/components/schemas/MicroMoves" }
        fenAfter: { $ref: "#/components/schemas/Dfen" }
    GameHistory:
      type: object
      additionalProperties: false
      required: [gameId, players, rated, timeControl, result, termination, finishedAt, initialDfen, turns, fairness]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        players: { $ref: "#/components/schemas/ChessPlayers" }
        rated: { type: boolean }
        timeControl: { $ref: "#/components/schemas/TimeControl" }
        result: { type: integer, enum: [1, 0, -1], description: From White's side. }
        termination: { type: string, enum: [king_captured, resign, timeout, draw_agreement, aborted] }
        finishedAt: { $ref: "common.yaml#/components/schemas/Instant" }
        initialDfen: { $ref: "#/components/schemas/Dfen" }
        turns:
          type: array
          items: { $ref: "#/components/schemas/HistoryTurn" }
        fairness:
          type: object
          additionalProperties: false
          required: [commit, seed, clientSeeds]
          properties:
            commit: { $ref: "#/components/schemas/Hex32" }
            seed: { $ref: "#/components/schemas/Hex32" }
            clientSeeds: { $ref: "#/components/schemas/ClientSeeds" }
    Snapshot:
      type: object
      description: The first frame, and the one that says that the game has begun. Never sent in mid-turn.
      additionalProperties: false
      required: [v, state, history, seat]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        state: { $ref: "#/components/schemas/GameState" }
        history:
          type: array
          items: { $ref: "#/components/schemas/ChessTurn" }
        seat:
          description: The seat that this socket holds. Null for a spectator.
          oneOf: [{ $ref: "#/components/schemas/Seat" }, { type: "null" }]
    DiceRolled:
      type: object
      additionalProperties: false
      required: [v, seat, dice, dfen, clocks, clockStartsInMs, legalMoves]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        seat: { $ref: "#/components/schemas/Seat" }
        dice: { $ref: "#/components/schemas/Dice" }
        dfen: { $ref: "#/components/schemas/Dfen" }
        clocks: { $ref: "#/components/schemas/Clocks" }
        clockStartsInMs: { $ref: "#/components/schemas/ClockStartsInMs" }
        legalMoves: { $ref: "#/components/schemas/InlineMoveTree" }
    TurnPlayed:
      type: object
      additionalProperties: false
      required: [v, seat, moves, fenAfter]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        seat: { $ref: "#/components/schemas/Seat" }
        moves: { $ref: "#/components/schemas/MicroMoves" }
        fenAfter: { $ref: "#/components/schemas/Dfen" }
    DrawOffered:
      type: object
      description: The other seat's roll waits, on its clock, until it answers.
      additionalProperties: false
      required: [v, by, clocks, clockStartsInMs]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        by: { $ref: "#/components/schemas/Seat" }
        clocks: { $ref: "#/components/schemas/Clocks" }
        clockStartsInMs: { $ref: "#/components/schemas/ClockStartsInMs" }
    DrawDeclined:
      type: object
      additionalProperties: false
      required: [v, by]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        by: { $ref: "#/components/schemas/Seat" }
    GameEnded:
      type: object
      additionalProperties: false
      required: [v, over, seed, clientSeeds, clocks]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        over: { $ref: "#/components/schemas/GameOver" }
        seed: { $ref: "#/components/schemas/Hex32" }
        clientSeeds: { $ref: "#/components/schemas/ClientSeeds" }
        clocks: { $ref: "#/components/schemas/Clocks" }
    Rejected:
      type: object
      description: Answers a seated player's well-formed but illegal command.
      additionalProperties: false
      required: [v, seat, reason]
      properties:
        v: { $ref: "#/components/schemas/Version" }
        seat: { $ref: "#/components/schemas/Seat" }
        reason: { type: string, enum: [illegal turn, not your turn] }
    DrawOfferArmed:
      type: object
      description: To one seat alone, after its `Snapshot` and after each toggle. It has no version.
      additionalProperties: false
      required: [armed]
      properties:
        armed: { type: boolean }
        reason: { type: string, description: Why an offer could not be armed. }
    ServerFrame:
      description: A client drops any event but a `Snapshot` whose `v` is not above the last that it saw.
      oneOf:
        - type: object
          additionalProperties: false
          required: [Snapshot]
          properties:
            Snapshot: { $ref: "#/components/schemas/Snapshot" }
        - type: object
          additionalProperties: false
          required: [DiceRolled]
          properties:
            DiceRolled: { $ref: "#/components/schemas/DiceRolled" }
        - type: object
          additionalProperties: false
          required: [TurnPlayed]
          properties:
            TurnPlayed: { $ref: "#/components/schemas/TurnPlayed" }
        - type: object
          additionalProperties: false
          required: [DrawOffered]
          properties:
            DrawOffered: { $ref: "#/components/schemas/DrawOffered" }
        - type: object
          additionalProperties: false
          required: [DrawDeclined]
          properties:
            DrawDeclined: { $ref: "#/components/schemas/DrawDeclined" }
        - type: object
          additionalProperties: false
          required: [GameEnded]
          properties:
            GameEnded: { $ref: "#/components/schemas/GameEnded" }
        - type: object
          additionalProperties: false
          required: [Rejected]
          properties:
            Rejected: { $ref: "#/components/schemas/Rejected" }
        - type: object
          additionalProperties: false
          required: [DrawOfferArmed]
          properties:
            DrawOfferArmed: { $ref: "#/components/schemas/DrawOfferArmed" }
    SubmitSeed:
      type: object
      description: Counts once, before the first roll. A repeated or late one is ignored.
      required: [seed]
      properties:
        seed: { type: string, minLength: 16, maxLength: 256 }
    SubmitTurn:
      type: object
      required: [moves]
      properties:
        moves: { $ref: "#/components/schemas/MicroMoves" }
        offerDraw: { type: boolean }
    ArmDrawOffer:
      type: object
      description: An armed offer rides on the seat's next turn or pass.
      required: [armed]
      properties:
        armed: { type: boolean }
    RespondDraw:
      type: object
      required: [accept]
      properties:
        accept: { type: boolean }
    Resign: { type: object }
    ClientFrame:
      oneOf:
        - type: object
          additionalProperties: false
          required: [SubmitSeed]
          properties:
            SubmitSeed: { $ref: "#/components/schemas/SubmitSeed" }
        - type: object
          additionalProperties: false
          required: [SubmitTurn]
          properties:
            SubmitTurn: { $ref: "#/components/schemas/SubmitTurn" }
        - type: object
          additionalProperties: false
          required: [ArmDrawOffer]
          properties:
            ArmDrawOffer: { $ref: "#/components/schemas/ArmDrawOffer" }
        - type: object
          additionalProperties: false
          required: [RespondDraw]
          properties:
            RespondDraw: { $ref: "#/components/schemas/RespondDraw" }
        - type: object
          additionalProperties: false
          required: [Resign]
          properties:
            Resign: { $ref: "#/components/schemas/Resign" }
