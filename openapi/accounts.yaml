openapi: 3.1.0
info:
  title: Accounts and profiles
  version: "1"
paths:
  /auth/options:
    get:
      operationId: getSignInOptions
      tags: [Accounts]
      summary: How one can sign in here
      security: []
      responses:
        "200":
          description: What the operator has set up.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SignInOptions" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
  /auth/login:
    get:
      operationId: startSignIn
      tags: [Accounts]
      summary: Send the browser to the identity provider
      description: Navigate to this route; do not fetch it. The sign-in must be finished within ten minutes.
      security: []
      parameters:
        - name: returnTo
          in: query
          description: >-
            Where the browser goes afterwards: a path on the frontend, or an address at an allowed origin. By default
            the frontend's home page.
          schema: { type: string, maxLength: 1024 }
      responses:
        "303": { $ref: "#/components/responses/SignInRedirect" }
        "400": { $ref: "#/components/responses/SignInFailed" }
        "404": { $ref: "#/components/responses/SignInFailed" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "502": { $ref: "#/components/responses/SignInFailed" }
  /auth/callback:
    get:
      operationId: finishSignIn
      tags: [Accounts]
      summary: Where the identity provider sends the browser back
      description: |
        Verifies the provider's answer, makes an account at a subject's first sign-in, sets `revanche_session`, and
        redirects to `returnTo`. A user who cancels at the provider goes there too, without a new session.
      security: []
      parameters:
        - { name: code, in: query, schema: { type: string } }
        - { name: state, in: query, schema: { type: string } }
        - { name: error, in: query, schema: { type: string } }
      responses:
        "303": { $ref: "#/components/responses/SignInRedirect" }
        "400": { $ref: "#/components/responses/SignInFailed" }
        "403": { $ref: "#/components/responses/SignInFailed" }
        "404": { $ref: "#/components/responses/SignInFailed" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "502": { $ref: "#/components/responses/SignInFailed" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /auth/link:
    get:
      operationId: openSignInLink
      tags: [Accounts]
      summary: Spend a one-time link from `revanche account`
      description: Sets `revanche_session` and redirects to the frontend's home page.
      security: []
      parameters:
        - { name: token, in: query, required: true, schema: { type: string } }
      responses:
        "303": { $ref: "#/components/responses/SignInRedirect" }
        "400": { $ref: "#/components/responses/SignInFailed" }
        "403": { $ref: "#/components/responses/SignInFailed" }
        "410": { $ref: "#/components/responses/SignInFailed" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /auth/logout:
    post:
      operationId: signOut
      tags: [Accounts]
      summary: End this browser's account session
      description: The streams and sockets that the session authorized end too. A guest cookie is left as it is.
      security: [{}, { accountSession: [] }]
      responses:
        "204": { description: "The browser is signed out, or was already." }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /auth/me:
    get:
      operationId: getAccount
      tags: [Accounts]
      summary: The signed-in account
      security: [{ accountSession: [] }]
      responses:
        "200":
          description: The account.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
    patch:
      operationId: renameAccount
      tags: [Accounts]
      summary: Change the nickname
      security: [{ accountSession: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RenameAccount" }
      responses:
        "200":
          description: The renamed account.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        "400": { $ref: "common.yaml#/components/responses/BadRequest" }
        "401": { $ref: "common.yaml#/components/responses/Unauthorized" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "408": { $ref: "common.yaml#/components/responses/RequestTimeout" }
        "409":
          description: "`nickname_taken`: another account has it, in any case."
          content:
            application/json:
              schema: { $ref: "common.yaml#/components/schemas/Error" }
        "413": { $ref: "common.yaml#/components/responses/PayloadTooLarge" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /auth/guest:
    post:
      operationId: admitGuest
      tags: [Accounts]
      summary: Make sure that the browser has a Wordpairs profile
      description: |
        Call it on each visit. A signed-in account stays as it is. Otherwise a valid `revanche_guest` cookie is
        renewed, or a guest is made and the cookie set; a `revanche_session` cookie that no longer works is cleared.
      security: [{}, { guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      responses:
        "200":
          description: The profile that the browser now plays under.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Profile" }
        "403": { $ref: "common.yaml#/components/responses/Forbidden" }
        "429": { $ref: "common.yaml#/components/responses/TooManyRequests" }
        "500": { $ref: "common.yaml#/components/responses/InternalError" }
        "503": { $ref: "common.yaml#/components/responses/Unavailable" }
  /wordpairs/profile:
    get:
      operationId: getProfile
      tags: [Wordpairs]
      summary: The caller's profile
      security: [{ guestSession: [] }, { accountSession: [] }]
      responses:
        "200":
          description: The profile.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Profile" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
    patch:
      operationId: updateProfile
      tags: [Wordpairs]
      summary: Change the alias, icon or leaderboard choice
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UpdateProfileCommand" }
      responses:
        "200":
          description: The changed profile.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Profile" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
components:
  responses:
    SignInRedirect:
      description: The browser's next stop.
      headers:
        Location:
          required: true
          schema: { type: string }
    SignInFailed:
      description: Nobody was signed in. A page tells the user why, and links to the frontend.
      content:
        text/html:
          schema: { type: string }
  schemas:
    SignInOptions:
      type: object
      additionalProperties: false
      required: [provider]
      properties:
        provider:
          description: Whether `/auth/login` leads to an identity provider. If not, accounts come from the operator.
          type: boolean
    PublicName:
      description: >-
        Text in any script, stored composed (NFC), trimmed and singly spaced. It must show something, and hold no
        control characters or marks of direction.
      type: string
      minLength: 1
      maxLength: 32
    AccountRole:
      description: Each role may do what those before it may.
      type: string
      enum: [moderator, senior-moderator, admin]
    Account:
      type: object
      additionalProperties: false
      required: [id, nickname, admin, roles, rating, rd, provisional, games, ratings]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        nickname: { $ref: "#/components/schemas/PublicName" }
        admin: { type: boolean }
        roles:
          description: The roles that were granted.
          type: array
          items: { $ref: "#/components/schemas/AccountRole" }
        rating: { type: number }
        rd: { type: number }
        provisional: { type: boolean }
        games: { type: integer, minimum: 0 }
        ratings:
          type: array
          items: { $ref: "#/components/schemas/AccountRating" }
    AccountRating:
      type: object
      additionalProperties: false
      required: [category, rating, rd, provisional, games, wins, draws, losses]
      properties:
        category: { type: string, enum: [bullet, blitz, rapid] }
        rating: { type: number }
        rd: { type: number }
        provisional: { type: boolean }
        games: { type: integer, minimum: 0 }
        wins: { type: integer, minimum: 0 }
        draws: { type: integer, minimum: 0 }
        losses: { type: integer, minimum: 0 }
    RenameAccount:
      type: object
      additionalProperties: false
      required: [nickname]
      properties:
        nickname: { $ref: "#/components/schemas/PublicName" }
    Profile:
      type: object
      additionalProperties: false
      required: [id, kind, version, alias, icon, listed, icons]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        kind: { type: string, enum: [guest, account] }
        version: { type: integer, minimum: 1 }
        alias: { $ref: "#/components/schemas/PublicName" }
        icon: { type: string }
        listed:
          description: Whether the leaderboard shows this profile. Accounts start on it, and guests off it.
          type: boolean
        icons:
          description: The emoji that `icon` may be.
          type: array
          items: { type: string }
    UpdateProfileCommand:
      description: What is left out stays as it is.
      type: object
      additionalProperties: false
      required: [commandId]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion:
          description: If present, the command is a `CONFLICT` unless the profile is at this `version`.
          type: [integer, "null"]
        alias: { $ref: "#/components/schemas/PublicName" }
        icon: { type: string }
        listed: { type: boolean }
