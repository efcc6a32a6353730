openapi: 3.1.0
info: { title: Direct challenges, version: "1" }
paths:
  /challenges:
    get:
      operationId: getChallengeInbox
      tags: [challenges]
      summary: The caller's challenges, to and from others
      description: >-
        Those that are pending, those that were accepted until their `joinDeadlineAt`, and those that closed in the
        last minute. A stream ends with its session.
      security: [{ accountSession: [] }]
      responses:
        "200":
          description: The inbox.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeInbox" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/ChallengeInbox" } }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    post:
      operationId: createChallenge
      tags: [challenges]
      summary: Challenge an account
      description: >-
        This is the sender's consent. The recipient has five minutes, which nothing extends, and need not be online now.
        For 24 hours, repeating a `requestId` that made a challenge answers with that challenge as it now stands.
      security: [{ accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CreateChallengeRequest" }
      responses:
        "201":
          description: The challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404":
          description: "`player_not_found`: no active account has that nickname."
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "409":
          description: >-
            `challenge_pending`: the two already have one, in either direction, which is the `state`.
            `request_id_conflict`: the id was used for another challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeError" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429":
          description: >-
            `too_many_challenges`: the sender has 10 pending, or sent this recipient 5 in the last 15 minutes that were
            not accepted. `inbox_full`: the recipient has 20 pending. `rate_limited`: too many requests.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: { type: integer, minimum: 1 }
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /challenges/{id}:
    get:
      operationId: getChallenge
      tags: [challenges]
      summary: One challenge, as its sender or recipient sees it
      description: It is kept for 24 hours after its deadline.
      security: [{ accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
            text/event-stream:
              schema:
                properties:
                  data: { contentMediaType: application/json, contentSchema: { $ref: "#/components/schemas/Challenge" } }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    post:
      operationId: actOnChallenge
      tags: [challenges]
      summary: Accept, decline or cancel
      description: >-
        A challenge makes at most one game, whatever is clicked or repeated. For 24 hours a repeated `requestId` keeps
        its first outcome and answers with the current state.
      security: [{ accountSession: [] }]
      parameters:
        - $ref: "#/components/parameters/ChallengeId"
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChallengeRequest" }
      responses:
        "200":
          description: The challenge after a valid transition or a safe repeat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Challenge" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "404": { $ref: "common.yaml#/components/responses/NotFound" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "409":
          description: >-
            `invalid_transition`: not for this party, or not in this phase.
            `request_id_conflict`: the id was used for another action.
            `settings_unavailable`: the time control is no longer offered, or the sender's account is disabled.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeError" }
        "410":
          description: "`challenge_closed`: it was declined or cancelled, or has expired."
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChallengeError" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
components:
  parameters:
    ChallengeId:
      name: id
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Uuid" }
  schemas:
    CreateChallengeRequest:
      type: object
      additionalProperties: false
      required: [requestId, nickname]
      properties:
        requestId: { $ref: "common.yaml#/components/schemas/Uuid" }
        nickname:
          description: The recipient's, in any case. The challenge stays with that account if it is renamed.
          type: string
        timeControl: { $ref: "chess.yaml#/components/schemas/TimeControl" }
        rated: { type: boolean, description: "Casual if absent. Only `SuddenDeath` and `Fischer` can be rated." }
    ChallengeAction: { type: string, enum: [accept, decline, cancel] }
    ChallengeRequest:
      type: object
      additionalProperties: false
      required: [requestId, action]
      properties:
        requestId: { $ref: "common.yaml#/components/schemas/Uuid" }
        action: { $ref: "#/components/schemas/ChallengeAction" }
    Challenge:
      description: Absent fields are omitted.
      type: object
      additionalProperties: false
      required: [challengeId, direction, opponent, phase, myConsent, allowedActions, settings]
      properties:
        challengeId: { $ref: "common.yaml#/components/schemas/Uuid" }
        direction: { type: string, enum: [incoming, outgoing] }
        opponent: { $ref: "chess.yaml#/components/schemas/ChessPlayer" }
        phase: { type: string, enum: [offered, matched, closed] }
        serverNow:
          description: Always, but for the entries of an inbox, which share the inbox's.
          $ref: "common.yaml#/components/schemas/Instant"
        deadlineAt:
          description: When `offered`. A command at this instant is late.
          $ref: "common.yaml#/components/schemas/Instant"
        myConsent: { type: boolean }
        allowedActions:
          type: array
          items: { $ref: "#/components/schemas/ChallengeAction" }
        settings: { $ref: "rematch.yaml#/components/schemas/RematchSettings" }
        closedReason:
          description: When `closed`.
          type: string
          enum: [declined, cancelled, expired]
        gameId:
          description: When `matched`.
          $ref: "common.yaml#/components/schemas/Uuid"
        joinDeadlineAt:
          description: When `matched`. A seat that is not connected by then loses to one that is.
          $ref: "common.yaml#/components/schemas/Instant"
        join:
          description: When `matched`. The caller's own seat, drawn at random.
          $ref: "chess.yaml#/components/schemas/SeatAccess"
    ChallengeInbox:
      type: object
      additionalProperties: false
      required: [serverNow, challenges]
      properties:
        serverNow: { $ref: "common.yaml#/components/schemas/Instant" }
        challenges:
          description: Oldest first.
          type: array
          items: { $ref: "#/components/schemas/Challenge" }
    ChallengeError:
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error: { $ref: "common.yaml#/components/schemas/ErrorDetail" }
        state: { $ref: "#/components/schemas/Challenge" }
