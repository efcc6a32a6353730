openapi: 3.1.0
info: { title: "Seeks, ratings and the house bot", version: "1" }
paths:
  /lobby/seeks:
    get:
      operationId: listSeeks
      tags: [seeks]
      summary: Who is waiting for an opponent
      responses:
        "200":
          description: Up to 200 open seeks, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Seeks" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/Seeks" } }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    post:
      operationId: createSeek
      tags: [seeks]
      summary: Wait for an opponent
      description: >-
        The seek lasts while its creator polls or streams it, and goes 15 s after that stops. `Origin` may be absent,
        but one that is present must be allowed.
      security: [{}, { accountSession: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateSeekRequest" }
      responses:
        "201":
          description: The seek, and the secret that reads and cancels it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CreatedSeek" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /lobby/seeks/{id}:
    get:
      operationId: getSeek
      tags: [seeks]
      summary: Whether one's own seek has been accepted
      description: Reading a seek keeps it open. A matched one stays readable for the 30 s of its game's gate.
      parameters:
        - $ref: "#/components/parameters/SeekId"
        - $ref: "#/components/parameters/SeekSecret"
      responses:
        "200":
          description: The creator's seat, once there is a game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeekStatus" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/SeekStatus" } }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    delete:
      operationId: cancelSeek
      tags: [seeks]
      summary: Stop waiting
      parameters:
        - $ref: "#/components/parameters/SeekId"
        - $ref: "#/components/parameters/SeekSecret"
      responses:
        "204": { description: "The seek is gone, and no game will come of it." }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "409":
          description: "`seek_taken`: somebody accepted first. Read the seek for the game."
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /lobby/seeks/{id}/accept:
    post:
      operationId: acceptSeek
      tags: [seeks]
      summary: Play whoever is waiting
      description: Of any number of simultaneous accepts, one wins. The game waits 30 s for both seats to connect.
      security: [{}, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/SeekId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AcceptSeekRequest" }
      responses:
        "201":
          description: The game, and the caller's seat in it. Colours are drawn at random.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatedGame" }
        "400":
          description: "`own_seek`: the seek is the caller's. `invalid_request`: the request is malformed."
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "403":
          description: "`account_required`: a guest cannot play a rated game. `forbidden`: the origin is not allowed."
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "409":
          description: >-
            `seek_taken`: somebody accepted first. `settings_unavailable`: its time control is no longer offered.
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/bot:
    post:
      operationId: createBotGame
      tags: [chess]
      summary: Play the house bot
      description: The game is casual, offers no rematch, and waits 30 s for the caller to connect.
      security: [{}, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateBotGameRequest" }
      responses:
        "201":
          description: The game, and the caller's seat in it. Colours are drawn at random.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatedGame" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/mine:
    get:
      operationId: listOwnGames
      tags: [chess]
      summary: The signed-in account's games
      description: A socket with the account's cookie and no token gets the seat of a running one back.
      security: [{ accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/ChessPage"
        - $ref: "#/components/parameters/ChessPageSize"
      responses:
        "200":
          description: One page of running and finished games, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnGames" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}/rating:
    get:
      operationId: getGameRating
      tags: [ratings]
      summary: What a finished game did to its players' ratings
      description: 404 until the game has ended.
      parameters:
        - $ref: "chess.yaml#/components/parameters/GameId"
      responses:
        "200":
          description: Both changes, which are null for a casual or aborted game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameRating" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /leaderboard:
    get:
      operationId: getChessLeaderboard
      tags: [ratings]
      summary: The best Dice Chess players of a category
      description: Provisional ratings and disabled accounts are left out. An empty parameter counts as absent.
      parameters:
        - name: category
          in: query
          description: By default `rapid`.
          schema: { $ref: "#/components/schemas/RatingCategory" }
        - name: kind
          in: query
          description: No bot has a rating, so `bots` is empty.
          schema: { type: string, enum: [all, players, bots], default: all }
        - $ref: "#/components/parameters/ChessPage"
        - $ref: "#/components/parameters/ChessPageSize"
      responses:
        "200":
          description: One page, highest rating first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChessLeaderboard" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
components:
  parameters:
    SeekId:
      name: id
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Uuid" }
    SeekSecret:
      name: secret
      in: query
      required: true
      description: From the seek's creation. It alone authorizes.
      schema: { type: string }
    ChessPage:
      name: page
      in: query
      description: The `nextPage` of the page before.
      schema: { type: string }
    ChessPageSize:
      name: limit
      in: query
      schema: { type: integer, minimum: 1, maximum: 100, default: 50 }
  schemas:
    Seek:
      type: object
      additionalProperties: false
      required: [id, timeControl, kind, name, rated]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
        kind: { type: string, enum: [Human] }
        name: { type: [string, "null"], description: Null for a guest. }
        rated: { type: boolean }
        rating: { type: number, description: "The creator's, on a rated seek." }
    Seeks:
      type: array
      maxItems: 200
      items: { $ref: "#/components/schemas/Seek" }
    CreateSeekRequest:
      type: object
      properties:
        creator:
          description: A guest must send its id. It is ignored for an account.
          $ref: "common.yaml#/components/schemas/Uuid"
        rated:
          description: A guest's seek is casual whatever this says. Only `SuddenDeath` and `Fischer` can be rated.
          type: boolean
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
    CreatedSeek:
      type: object
      additionalProperties: false
      required: [seekId, secret, rated]
      properties:
        seekId: { $ref: "common.yaml#/components/schemas/Uuid" }
        secret: { type: string, minLength: 1 }
        rated: { type: boolean }
    SeekStatus:
      description: The other fields are null until it is `matched`.
      type: object
      additionalProperties: false
      required: [matched, gameId, seat, token]
      properties:
        matched: { type: boolean }
        gameId:
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
        seat:
          oneOf: [{ $ref: "chess.yaml#/components/schemas/Seat" }, { type: "null" }]
        token: { type: [string, "null"] }
    AcceptSeekRequest:
      type: object
      properties:
        accepter:
          description: A guest must send its id. It is ignored for an account.
          $ref: "common.yaml#/components/schemas/Uuid"
    CreateBotGameRequest:
      type: object
      properties:
        player:
          description: A guest's id, if it has one. It is ignored for an account.
          $ref: "common.yaml#/components/schemas/Uuid"
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
    SeatedGame:
      type: object
      additionalProperties: false
      required: [gameId, seat, token]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        seat: { $ref: "chess.yaml#/components/schemas/Seat" }
        token: { type: string, minLength: 1 }
    OwnGame:
      type: object
      additionalProperties: false
      required: [gameId, createdAt, seat, players, timeControl, rated, over, ratingChange]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        createdAt: { $ref: "common.yaml#/components/schemas/Instant" }
        seat:
          description: Null while the account holds both seats of a friend game.
          oneOf: [{ $ref: "chess.yaml#/components/schemas/Seat" }, { type: "null" }]
        players: { $ref: "chess.yaml#/components/schemas/ChessPlayers" }
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
        rated: { type: boolean }
        over:
          description: Null until the game has ended.
          oneOf: [{ $ref: "chess.yaml#/components/schemas/GameOver" }, { type: "null" }]
        ratingChange: { $ref: "#/components/schemas/RatingChange" }
    OwnGames:
      type: object
      additionalProperties: false
      required: [games, nextPage]
      properties:
        games:
          type: array
          items: { $ref: "#/components/schemas/OwnGame" }
        nextPage: { type: [string, "null"] }
    RatingCategory:
      description: By initial seconds plus seven increments, `bullet` is under 180 and `blitz` under 480.
      type: string
      enum: [bullet, blitz, rapid]
    RatingChange:
      type: [object, "null"]
      additionalProperties: false
      required: [before, after]
      properties:
        before: { type: number }
        after: { type: number }
    GameRating:
      type: object
      additionalProperties: false
      required: [gameId, applied, white, black]
      properties:
        gameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        applied: { type: boolean, description: "Always true: ratings change in the transaction that ends the game." }
        white: { $ref: "#/components/schemas/RatingChange" }
        black: { $ref: "#/components/schemas/RatingChange" }
    ChessLeader:
      type: object
      additionalProperties: false
      required: [rank, kind, name, rating, rd, games, wins, draws, losses]
      properties:
        rank: { type: integer, minimum: 1 }
        kind: { type: string, enum: [player] }
        name: { type: string }
        rating: { type: number }
        rd: { type: number }
        games: { type: integer, minimum: 0 }
        wins: { type: integer, minimum: 0 }
        draws: { type: integer, minimum: 0 }
        losses: { type: integer, minimum: 0 }
    ChessLeaderboard:
      type: object
      additionalProperties: false
      required: [category, leaders, nextPage]
      properties:
        category: { $ref: "#/components/schemas/RatingCategory" }
        leaders:
          type: array
          items: { $ref: "#/components/schemas/ChessLeader" }
        nextPage: { type: [string, "null"] }
