openapi: 3.1.0
info:
  title: Wordpairs
  version: "1"
paths:
  /wordpairs/landing:
    get:
      operationId: getLanding
      tags: [Wordpairs]
      summary: The leaderboard, open rooms and rules
      description: |
        Needs no session. With one, `you` has the caller's record and the room that they are in.
      security: [{}, { guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PageSize"
      responses:
        "200":
          description: The landing data. `page` and `limit` apply to the leaderboard.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Landing" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms:
    get:
      operationId: browseRooms
      tags: [Wordpairs]
      summary: Discoverable waiting rooms that have a free seat, oldest first
      security: [{}, { guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PageSize"
      responses:
        "200":
          description: One page of rooms.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OpenRooms" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
    post:
      operationId: createRoom
      tags: [Wordpairs]
      summary: Open a room and take its first seat
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateRoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/invitation:
    get:
      operationId: getInvitation
      tags: [Wordpairs]
      summary: What the holder of a link may do
      description: |
        Changes nothing, and needs no session. A forged link and a link to a closed room both answer 404.
      security: [{}, { guestSession: [] }, { accountSession: [] }]
      parameters:
        - { name: invite, in: query, required: true, schema: { type: string } }
      responses:
        "200":
          description: The room that the link leads to.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomInvitation" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/join:
    post:
      operationId: joinRoom
      tags: [Wordpairs]
      summary: Take a seat
      description: |
        A player who is seated already gets their view. An observer takes a free seat. A wrong or expired code answers
        404; after ten in a minute, every code answers 429. `ROOM_FULL` means no seat is free, and `ROOM_CLOSED` that
        the roster is locked, kept for the last match's players, or closed. The holder of a link may then observe.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/observe:
    post:
      operationId: observeRoom
      tags: [Wordpairs]
      summary: Follow the inviter at a room that has no seat to give
      description: |
        `ROOM_FULL` means that it has 25 observers; `CONFLICT`, that there is a free seat or the caller holds one.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ObserveRoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/quick-match:
    post:
      operationId: quickMatch
      tags: [Wordpairs]
      summary: Join the oldest open room, or open a discoverable one
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}:
    get:
      operationId: getRoom
      tags: [Wordpairs]
      summary: The caller's view of a room
      description: |
        With `Accept: text/event-stream`, the view is sent at once and on every change, reactions included. An open
        stream keeps the caller present. It ends when they are no longer a member; the route then answers 403.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/RoomView" } }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/events:
    get:
      operationId: streamRoomEvents
      tags: [Wordpairs]
      summary: What happens in a room, as far as the caller may know
      description: |
        Each event's `id` is its `sequence`. Without `Last-Event-ID`, or with one from before the caller arrived or
        older than the seven days that events are kept, the stream starts with a `snapshot` of the view.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - { name: Last-Event-ID, in: header, schema: { type: integer, minimum: 0 } }
      responses:
        "200":
          description: Events in order.
          content:
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/RoomEvent" } }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/leave:
    post:
      operationId: leaveRoom
      tags: [Wordpairs]
      summary: Leave the room
      description: |
        The answer has the role `left`, the roster that remains, and no code or match.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/ready:
    post:
      operationId: setReady
      tags: [Wordpairs]
      summary: Say whether the caller is ready
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SetReadyCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/category:
    post:
      operationId: chooseCategory
      tags: [Wordpairs]
      summary: Pick the next round's category
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChooseCategoryCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/answers:
    post:
      operationId: submitAnswer
      tags: [Wordpairs]
      summary: Answer the prompt, once a stage
      description: |
        A wrong answer is a 200 too: `match.attempts` ends with `missed` or `solved` for this stage. An answer for a
        stage that has closed, or a second one, is a `CONFLICT` and costs nothing.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SubmitAnswerCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/reactions:
    post:
      operationId: react
      tags: [Wordpairs]
      summary: Show an emoji for five seconds
      description: |
        A second one within two seconds answers 429.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ReactCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
  /wordpairs/rooms/{roomId}/rematch:
    post:
      operationId: playAgain
      tags: [Wordpairs]
      summary: Take a seat in the room's one successor
      description: |
        The answer is the view of the successor. The observers who follow the caller come along.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/RoomId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoomCommand" }
      responses:
        "200":
          description: The caller's view of the room.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RoomView" }
        "400": { $ref: "#/components/responses/WordpairsInvalid" }
        "401": { $ref: "#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "#/components/responses/WordpairsNotFound" }
        "408": { $ref: "#/components/responses/WordpairsInvalid" }
        "409": { $ref: "#/components/responses/WordpairsConflict" }
        "413": { $ref: "#/components/responses/WordpairsInvalid" }
        "429": { $ref: "#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "#/components/responses/WordpairsInternalError" }
        "503": { $ref: "#/components/responses/WordpairsUnavailable" }
components:
  parameters:
    RoomId: { name: roomId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
    Page:
      name: page
      in: query
      description: The `nextPage` of the page before.
      schema: { type: string }
    PageSize: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
  responses:
    WordpairsInvalid:
      description: "`VALIDATION_ERROR`: the request is malformed, too large or too slow. Nothing changed."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsNotAuthenticated:
      description: "`NOT_AUTHENTICATED`: there is no valid session."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsNotAuthorized:
      description: "`NOT_AUTHORIZED`: the caller may not do this, or the origin or CSRF header is wrong."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsNotFound:
      description: "`NOT_FOUND`."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsConflict:
      description: "`ROOM_FULL`, `ROOM_CLOSED`, `CONFLICT` (the state has moved on) or `IDEMPOTENCY_CONFLICT`."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsRateLimited:
      description: "`RATE_LIMITED`. Nothing changed, and the same `commandId` may be sent again."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: { type: integer, minimum: 1 }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsInternalError:
      description: "`INTERNAL_ERROR`: a fault in the server, which it has logged."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
    WordpairsUnavailable:
      description: "`SERVICE_LIMIT` or `TEMPORARY_UNAVAILABLE`. Send the command again with the same `commandId`."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/WordpairsError" }
  schemas:
    WordpairsErrorCode:
      type: string
      enum:
        - VALIDATION_ERROR
        - NOT_AUTHENTICATED
        - NOT_AUTHORIZED
        - NOT_FOUND
        - ROOM_FULL
        - ROOM_CLOSED
        - CONFLICT
        - IDEMPOTENCY_CONFLICT
        - RATE_LIMITED
        - SERVICE_LIMIT
        - TEMPORARY_UNAVAILABLE
        - INTERNAL_ERROR
    WordpairsErrorDetail:
      type: object
      additionalProperties: false
      required: [code, message]
      properties:
        code: { $ref: "#/components/schemas/WordpairsErrorCode" }
        message:
          description: A sentence that can be shown to a player.
          type: string
    WordpairsError:
      description: Every refusal under /wordpairs.
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error: { $ref: "#/components/schemas/WordpairsErrorDetail" }
        state:
          description: The current document where the caller may see it. For a room it is a RoomView.
          type: object
          additionalProperties: true
    ExpectedRoomVersion:
      description: If present, the command is a `CONFLICT` unless the room is at this `version`.
      type: [integer, "null"]
    RoomCommand:
      description: A repeated `commandId` with the same request gets the first answer again.
      type: object
      additionalProperties: false
      required: [commandId]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
    CreateRoomCommand:
      type: object
      additionalProperties: false
      required: [commandId]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        capacity: { type: integer, minimum: 2, maximum: 25, default: 25 }
        discoverable: { type: boolean, default: false }
    JoinRoomCommand:
      description: Names the room by exactly one of `code`, `invite` and `roomId`.
      type: object
      additionalProperties: false
      required: [commandId]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        code:
          description: Case, spaces, hyphens, and O, I and L for 0 and 1 are forgiven.
          type: string
          maxLength: 64
        invite: { type: string }
        roomId:
          description: A discoverable room, or one that the caller observes.
          $ref: "common.yaml#/components/schemas/Uuid"
    ObserveRoomCommand:
      type: object
      additionalProperties: false
      required: [commandId, invite]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        invite: { type: string }
    SetReadyCommand:
      type: object
      additionalProperties: false
      required: [commandId, ready]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        ready: { type: boolean }
    ChooseCategoryCommand:
      type: object
      additionalProperties: false
      required: [commandId, categoryId]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        categoryId: { $ref: "common.yaml#/components/schemas/Uuid" }
    SubmitAnswerCommand:
      type: object
      additionalProperties: false
      required: [commandId, stageId, answer]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        stageId: { $ref: "common.yaml#/components/schemas/Uuid" }
        answer: { type: string, minLength: 1, maxLength: 200 }
    ReactCommand:
      type: object
      additionalProperties: false
      required: [commandId, emoji]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { $ref: "#/components/schemas/ExpectedRoomVersion" }
        emoji: { $ref: "#/components/schemas/ReactionEmoji" }
    ReactionEmoji:
      type: string
      enum: [👍, ❤️, 😂, 🎉, 👀]
    RoomStatus:
      type: string
      enum: [waiting, countdown, playing, finished, closed]
    RoomAction:
      description: Named for its route. `join` is an observer taking a free seat, by `roomId`.
      type: string
      enum: [ready, category, answer, react, rematch, join, leave]
    RoomView:
      description: An observer's view is the followed player's, except for `you` and `invite`.
      type: object
      additionalProperties: false
      required:
        [roomId, code, version, serverNow, deadlineAt, status, capacity, discoverable, you, players, observerCount,
         idlePrompt, holdout, reservation, reactions, match, standings, nextRoomId]
      properties:
        roomId: { $ref: "common.yaml#/components/schemas/Uuid" }
        code:
          description: Eight characters of Crockford Base32. Null once the caller has left.
          type: [string, "null"]
        invite:
          description: The caller's signed invitation, for a link. Only players have one.
          type: string
        version:
          description: Moves with every change but reactions and presence.
          type: integer
        serverNow: { $ref: "common.yaml#/components/schemas/Instant" }
        deadlineAt:
          description: The end of the holdout warning, countdown, choice, stage or summary, or of an unused room.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Instant" }, { type: "null" }]
        status: { $ref: "#/components/schemas/RoomStatus" }
        capacity: { type: integer }
        discoverable: { type: boolean }
        you: { $ref: "#/components/schemas/RoomViewer" }
        players:
          description: In roster order.
          type: array
          items: { $ref: "#/components/schemas/RoomPlayer" }
        observerCount: { type: integer }
        idlePrompt:
          description: Nothing has changed for 30 s, so ask everyone to get ready.
          type: boolean
        holdout: { oneOf: [{ $ref: "#/components/schemas/RoomHoldout" }, { type: "null" }] }
        reservation: { oneOf: [{ $ref: "#/components/schemas/RoomReservation" }, { type: "null" }] }
        reactions:
          description: Those still showing, oldest first. No new view is sent when one expires.
          type: array
          items: { $ref: "#/components/schemas/RoomReaction" }
        match:
          description: From the end of the countdown. A finished room keeps the summary of its last round.
          oneOf: [{ $ref: "#/components/schemas/MatchView" }, { type: "null" }]
        standings:
          description: Once the match has finished, best first, with those who left.
          type: [array, "null"]
          items: { $ref: "#/components/schemas/MatchStanding" }
        nextRoomId:
          description: The successor, once a player has asked to play again.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
    RoomViewer:
      type: object
      additionalProperties: false
      required: [id, role, following, inNextRoom, allowedActions]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        role: { type: string, enum: [player, observer, left] }
        following:
          description: The player whose view an observer has.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
        inNextRoom:
          description: The caller is a member of `nextRoomId`. An observer's client moves there when this turns true.
          type: boolean
        allowedActions: { type: array, items: { $ref: "#/components/schemas/RoomAction" } }
    RoomPlayer:
      type: object
      additionalProperties: false
      required: [id, alias, icon, ready, points]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        alias: { type: string }
        icon: { type: string }
        ready: { type: boolean }
        points: { type: integer }
    RoomHoldout:
      description: The warning to the one player who is not ready, until `deadlineAt`.
      type: object
      additionalProperties: false
      required: [playerId, removes]
      properties:
        playerId: { $ref: "common.yaml#/components/schemas/Uuid" }
        removes:
          description: Whether the match then starts without them. In a room of two it waits.
          type: boolean
    RoomReservation:
      description: A successor admits only the last match's players at first, and waits for them.
      type: object
      additionalProperties: false
      required: [until, awaited]
      properties:
        until: { $ref: "common.yaml#/components/schemas/Instant" }
        awaited:
          description: Those who have neither come nor left.
          type: array
          items: { $ref: "#/components/schemas/WordpairsLabel" }
    WordpairsLabel:
      type: object
      additionalProperties: false
      required: [id, alias, icon]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        alias: { type: string }
        icon: { type: string }
    RoomReaction:
      type: object
      additionalProperties: false
      required: [id, playerId, emoji, expiresAt]
      properties:
        id:
          description: The `sequence` of its event.
          type: integer
        playerId: { $ref: "common.yaml#/components/schemas/Uuid" }
        emoji: { $ref: "#/components/schemas/ReactionEmoji" }
        expiresAt: { $ref: "common.yaml#/components/schemas/Instant" }
    MatchView:
      type: object
      additionalProperties: false
      required:
        [round, phase, chooserId, categories, category, background, prompt, stage, stageId, worth, waitingFor,
         hints, attempts, scorecard, answer]
      properties:
        round:
          description: From 1. A summary has the number of the round that it sums up.
          type: integer
        phase: { type: string, enum: [choosing, answering, summary] }
        chooserId:
          description: Who picks the next category. Null while answering, and when it will be drawn at random.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
        categories:
          description: What the chooser may pick. Empty when there is no chooser.
          type: array
          items: { $ref: "#/components/schemas/MatchCategory" }
        category:
          description: The name of the round's category. Null before the first choice.
          type: [string, "null"]
        background:
          description: The key of that category's background.
          type: [string, "null"]
        prompt: { type: [string, "null"] }
        stage:
          description: From 1 to 4, while answering.
          type: [integer, "null"]
        stageId: { oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }] }
        worth:
          description: The points for a solve in this stage.
          type: [integer, "null"]
        waitingFor:
          description: How many players may still answer in this stage.
          type: [integer, "null"]
        hints:
          description: The viewer's hints. A player who has solved gets no more.
          type: array
          items: { type: string }
        attempts:
          description: The viewer's own result in each stage of this round so far, the current one included.
          type: array
          items: { $ref: "#/components/schemas/MatchAttempt" }
        scorecard:
          description: Who has solved this round, first solver first.
          type: array
          items: { $ref: "#/components/schemas/MatchSolve" }
        answer:
          description: Null until the round ends.
          type: [string, "null"]
    MatchAttempt:
      description: "`open` is the current stage, not yet answered; `skipped` closed without an answer."
      type: string
      enum: [open, skipped, missed, solved]
    MatchCategory:
      type: object
      additionalProperties: false
      required: [id, name, background]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        name: { type: string }
        background: { type: string }
    MatchSolve:
      type: object
      additionalProperties: false
      required: [playerId, stage, points, elapsedMs]
      properties:
        playerId: { $ref: "common.yaml#/components/schemas/Uuid" }
        stage: { type: integer }
        points: { type: integer }
        elapsedMs:
          description: Since the round began.
          type: integer
    MatchStanding:
      type: object
      additionalProperties: false
      required: [id, alias, icon, rank, points, elapsedMs, solves, won]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        alias: { type: string }
        icon: { type: string }
        rank: { type: integer }
        points: { type: integer }
        elapsedMs:
          description: The total time, with 80 s for each unsolved round.
          type: integer
        solves: { type: integer }
        won: { type: boolean }
    RoomEventType:
      type: string
      enum:
        - snapshot
        - roster.changed
        - readiness.changed
        - idle.prompted
        - holdout.warned
        - holdout.spared
        - holdout.cancelled
        - reservation.ended
        - countdown.started
        - match.started
        - round.started
        - stage.started
        - stage.progressed
        - hint.shown
        - round.solved
        - round.ended
        - match.finished
        - reaction.shown
        - successor.opened
        - timers.resumed
        - room.closed
    RoomEvent:
      type: object
      additionalProperties: false
      required: [roomId, sequence, version, type, schemaVersion, at, deadlineAt, payload]
      properties:
        roomId: { $ref: "common.yaml#/components/schemas/Uuid" }
        sequence:
          description: With `roomId`, the event's stable id. Hints for other players leave gaps.
          type: integer
        version:
          description: The room's version after the event.
          type: integer
        type: { $ref: "#/components/schemas/RoomEventType" }
        schemaVersion: { type: integer, enum: [1] }
        at: { $ref: "common.yaml#/components/schemas/Instant" }
        deadlineAt:
          description: As in the view.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Instant" }, { type: "null" }]
        payload:
          description: By `type`, as listed in the Wordpairs manual. A snapshot has a RoomView without `invite`.
          type: object
          additionalProperties: true
    RoomInvitation:
      type: object
      additionalProperties: false
      required: [roomId, status, capacity, playerCount, inviter, role, allowedActions]
      properties:
        roomId: { $ref: "common.yaml#/components/schemas/Uuid" }
        status: { $ref: "#/components/schemas/RoomStatus" }
        capacity: { type: integer }
        playerCount: { type: integer }
        inviter:
          description: Null if they have left, and then there is nobody to observe.
          oneOf: [{ $ref: "#/components/schemas/WordpairsLabel" }, { type: "null" }]
        role:
          description: What the caller already is in this room.
          type: [string, "null"]
          enum: [player, observer, null]
        allowedActions: { type: array, items: { type: string, enum: [join, observe] } }
    LandingState:
      description: "`unavailable` means that the database did not answer. `rules` and `you` are then null."
      type: string
      enum: [ready, empty, unavailable]
    Landing:
      type: object
      additionalProperties: false
      required: [leaderboard, rooms, rules, you]
      properties:
        leaderboard: { $ref: "#/components/schemas/WordpairsLeaderboard" }
        rooms: { $ref: "#/components/schemas/OpenRooms" }
        rules: { oneOf: [{ $ref: "#/components/schemas/WordpairsRules" }, { type: "null" }] }
        you: { oneOf: [{ $ref: "#/components/schemas/LandingViewer" }, { type: "null" }] }
    LandingViewer:
      type: object
      additionalProperties: false
      required: [wins, points, matches, currentRoomId]
      properties:
        wins: { type: integer }
        points: { type: integer }
        matches: { type: integer }
        currentRoomId:
          description: The room that the caller entered last and is still in, unless it has closed.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
    WordpairsLeaderboard:
      type: object
      additionalProperties: false
      required: [state, entries, nextPage]
      properties:
        state: { $ref: "#/components/schemas/LandingState" }
        entries: { type: array, items: { $ref: "#/components/schemas/WordpairsLeader" } }
        nextPage: { type: [string, "null"] }
    WordpairsLeader:
      type: object
      additionalProperties: false
      required: [rank, id, alias, icon, wins, points]
      properties:
        rank: { type: integer }
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        alias: { type: string }
        icon: { type: string }
        wins: { type: integer }
        points: { type: integer }
    OpenRooms:
      type: object
      additionalProperties: false
      required: [state, entries, nextPage]
      properties:
        state: { $ref: "#/components/schemas/LandingState" }
        entries: { type: array, items: { $ref: "#/components/schemas/OpenRoom" } }
        nextPage: { type: [string, "null"] }
    OpenRoom:
      type: object
      additionalProperties: false
      required: [roomId, playerCount, capacity, createdAt]
      properties:
        roomId: { $ref: "common.yaml#/components/schemas/Uuid" }
        playerCount: { type: integer }
        capacity: { type: integer }
        createdAt: { $ref: "common.yaml#/components/schemas/Instant" }
    WordpairsRules:
      type: object
      additionalProperties: false
      required:
        [version, minPlayers, maxPlayers, rounds, stagePoints, stageSeconds, choiceSeconds, summarySeconds,
         countdownSeconds, holdoutSeconds, reactionCooldownSeconds, reactions]
      properties:
        version: { type: integer }
        minPlayers: { type: integer }
        maxPlayers: { type: integer }
        rounds: { type: integer }
        stagePoints:
          description: What a solve earns in each stage.
          type: array
          items: { type: integer }
        stageSeconds: { type: integer }
        choiceSeconds: { type: integer }
        summarySeconds: { type: integer }
        countdownSeconds: { type: integer }
        holdoutSeconds: { type: integer }
        reactionCooldownSeconds: { type: integer }
        reactions: { type: array, items: { $ref: "#/components/schemas/ReactionEmoji" } }
