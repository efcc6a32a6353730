openapi: 3.1.0
info:
  title: Revanche
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: |
    Dice Chess, its rematches, and Wordpairs.

    Every refusal has the body `{"error":{"code":...}}`. Codes are stable; a `message`, when there is one, is for
    people. A route that offers `text/event-stream` sends its JSON document as the data of an event, at once and then
    on every change.
paths: {}
components:
  securitySchemes:
    accountSession:
      type: apiKey
      in: cookie
      name: revanche_session
      description: A signed-in account.
    guestSession:
      type: apiKey
      in: cookie
      name: revanche_guest
      description: A guest's profile.
    seatToken:
      type: apiKey
      in: header
      name: X-Rematch-Seat-Token
      description: The token of a guest's seat in the finished game. An account session takes precedence over it.
  parameters:
    Origin:
      name: Origin
      in: header
      required: true
      description: One of the operator's allowed origins, exactly. Browsers send it by themselves.
      schema: { type: string }
    Csrf:
      name: X-DiceChess-CSRF
      in: header
      required: true
      description: A header that no cross-site form can send.
      schema: { type: string, enum: ["1"] }
  schemas:
    Uuid:
      type: string
      format: uuid
      pattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
    Instant:
      description: A time in UTC, by the database's clock.
      type: string
      format: date-time
      pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$'
    ErrorDetail:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: { type: string, pattern: "^[a-z][a-z0-9_]*$" }
        message: { type: string }
    Error:
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error: { $ref: "#/components/schemas/ErrorDetail" }
  responses:
    BadRequest:
      description: "`invalid_request`: the request is malformed or outside a limit. Nothing changed."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Unauthorized:
      description: "`authentication_required`: there is no credential."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Forbidden:
      description: >-
        `forbidden`: the origin is not allowed, or the CSRF header is missing.
        `not_participant`: the credential gives no right to this.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    NotFound:
      description: "`not_found`, or `game_not_found` for a Dice Chess game."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    MethodNotAllowed:
      description: "`method_not_allowed`: the path exists, with other methods."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    RequestTimeout:
      description: "`request_timeout`: the body came too slowly. Nothing changed."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    PayloadTooLarge:
      description: "`payload_too_large`: the body is over the route's limit. Nothing changed."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    TooManyRequests:
      description: "`rate_limited`. Nothing changed, deadlines included."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: { type: integer, minimum: 1 }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    InternalError:
      description: "`internal_error`: a fault in the server, which it has logged."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Unavailable:
      description: >-
        `temporarily_unavailable`: the database cannot be reached, or did not answer in time. A command may still have
        committed, so read back or repeat it with the same id.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
