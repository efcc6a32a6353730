openapi: 3.1.0
info: { title: Rematches, version: "1" }
paths:
  /games/{id}/rematch:
    get:
      operationId: getRematch
      tags: [rematch]
      summary: The caller's view of a finished game's rematch
      description: Every answer, a refusal too, is `no-store`.
      security: [{ accountSession: [] }, { seatToken: [] }]
      parameters:
        - $ref: "chess.yaml#/components/parameters/GameId"
      responses:
        "200":
          description: The private state.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RematchState" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/RematchState" } }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/RematchConflict" }
        "410": { $ref: "#/components/responses/RematchGone" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    post:
      operationId: actOnRematch
      tags: [rematch]
      summary: Propose, accept, decline or cancel
      description: >-
        A game has at most one successor, whatever is clicked or repeated. For 24 hours a repeated `requestId` keeps its
        first outcome and answers with the current state. A missing or untrusted origin, or a missing CSRF header, is
        403 `not_participant`. A body over 1 KiB is 400.
      security: [{ accountSession: [] }, { seatToken: [] }]
      parameters:
        - $ref: "chess.yaml#/components/parameters/GameId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RematchRequest" }
      responses:
        "200":
          description: The private state after a valid transition or a safe repeat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RematchState" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "409": { $ref: "#/components/responses/RematchConflict" }
        "410": { $ref: "#/components/responses/RematchGone" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /games/{id}/continuation:
    get:
      operationId: getContinuation
      tags: [rematch]
      summary: Whether a game has a successor
      description: Public, and `no-store`.
      parameters:
        - $ref: "chess.yaml#/components/parameters/GameId"
      responses:
        "200":
          description: The public state.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Continuation" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/Continuation" } }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
components:
  responses:
    RematchConflict:
      description: >-
        `invalid_transition`: not in this phase, or, with no state, the game is still running.
        `request_id_conflict`: the id was used for another action.
        `settings_unavailable`: the game's settings are no longer admissible.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RematchError" }
    RematchGone:
      description: "`rematch_closed`: the opportunity has closed, or, with no state, the game never had one."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RematchError" }
  schemas:
    RematchAction: { type: string, enum: [propose, accept, decline, cancel] }
    RematchRequest:
      type: object
      additionalProperties: false
      required: [requestId, action]
      properties:
        requestId: { $ref: "common.yaml#/components/schemas/Uuid" }
        action: { $ref: "#/components/schemas/RematchAction" }
    RematchSettings:
      type: object
      description: The conditions of the first game of the chain.
      additionalProperties: false
      required: [timeControl, rated, mode]
      properties:
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
        rated: { type: boolean }
        mode: { type: string, enum: [classic] }
    RematchState:
      type: object
      description: >-
        Absent fields are omitted. This server commits the second consent and the successor together, so it never
        sends `starting`; the contract allows it, and clients should keep waiting when they see it.
      additionalProperties: false
      required: [sourceGameId, phase, serverNow, myConsent, allowedActions, settings]
      properties:
        sourceGameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        phase: { type: string, enum: [available, offered, starting, matched, closed] }
        serverNow: { $ref: "common.yaml#/components/schemas/Instant" }
        deadlineAt:
          description: When `available` or `offered`. A command at this instant is late.
          $ref: "common.yaml#/components/schemas/Instant"
        myConsent: { type: boolean }
        allowedActions:
          type: array
          items: { $ref: "#/components/schemas/RematchAction" }
        settings: { $ref: "#/components/schemas/RematchSettings" }
        closedReason:
          description: When `closed`.
          type: string
          enum: [declined, cancelled, expired, technical_failure, restart]
        nextGameId:
          description: When `matched`.
          $ref: "common.yaml#/components/schemas/Uuid"
        joinDeadlineAt:
          description: When `matched`. Both seats must be connected to the successor before it.
          $ref: "common.yaml#/components/schemas/Instant"
        join:
          description: When `matched`. The caller's own seat in the successor.
          $ref: "chess.yaml#/components/schemas/SeatAccess"
    RematchError:
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error: { $ref: "common.yaml#/components/schemas/ErrorDetail" }
        state: { $ref: "#/components/schemas/RematchState" }
    Continuation:
      type: object
      additionalProperties: false
      required: [sourceGameId, phase, serverNow]
      properties:
        sourceGameId: { $ref: "common.yaml#/components/schemas/Uuid" }
        phase: { type: string, enum: [waiting, matched, closed] }
        serverNow: { $ref: "common.yaml#/components/schemas/Instant" }
        deadlineAt:
          description: When `waiting` after the game's end. A game that is still running has none.
          $ref: "common.yaml#/components/schemas/Instant"
        nextGameId:
          description: When `matched`.
          $ref: "common.yaml#/components/schemas/Uuid"
