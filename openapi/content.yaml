openapi: 3.1.0
info:
  title: Wordpairs content
  version: "1"
paths:
  /wordpairs/contributions:
    get:
      operationId: getContributions
      tags: [Contributions]
      summary: What the caller may submit, and what they have submitted
      description: Submissions come newest first. `moderator` says whether to offer the moderation pages.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "wordpairs.yaml#/components/parameters/Page"
        - $ref: "wordpairs.yaml#/components/parameters/PageSize"
      responses:
        "200":
          description: The caller's eligibility and one page of their cases.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Contributions" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/nominations:
    post:
      operationId: nominateWord
      tags: [Contributions]
      summary: Nominate a word
      description: |
        Spends one solve without a hint; with none left it is `NOT_AUTHORIZED`. A word that the caller has nominated
        before, or that has been decided, is a `CONFLICT` and spends nothing.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NominateCommand" }
      responses:
        "200":
          description: The word's case.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CaseResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/suggestions:
    post:
      operationId: suggestCategory
      tags: [Contributions]
      summary: Suggest a category with three pairs
      description: |
        `NOT_AUTHORIZED` below ten wins, and a `CONFLICT` while another suggestion is open. Hints may be left to the
        moderator.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SuggestCommand" }
      responses:
        "200":
          description: The new case.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CaseResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/cases/{caseId}:
    get:
      operationId: getCase
      tags: [Contributions]
      summary: One case, for its proposers and for moderators
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - { name: caseId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
      responses:
        "200":
          description: The case.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ContentCase" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "404": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotFound" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/cases/{caseId}/{action}:
    post:
      operationId: actOnCase
      tags: [Contributions]
      summary: Take one of a case's `allowedActions`
      description: |
        `curate` stores complete pairs, and `activate` makes them playable; nothing else does. A step that is not the
        caller's to take is `NOT_AUTHORIZED`. One that the state does not allow, or a stale `expectedVersion`, is a
        `CONFLICT` with the case as `state`.
      security: [{ guestSession: [] }, { accountSession: [] }]
      parameters:
        - { name: caseId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - { name: action, in: path, required: true, schema: { $ref: "#/components/schemas/CaseAction" } }
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CaseCommand" }
      responses:
        "200":
          description: The case after the step.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CaseResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotFound" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/cases:
    get:
      operationId: listCases
      tags: [Moderation]
      summary: The queue, oldest first
      description: |
        Without `state`, the cases that wait for a moderator: `pending`, `appealed`, `approved` and `curated`.
      security: [{ accountSession: [] }]
      parameters:
        - { name: state, in: query, schema: { $ref: "#/components/schemas/CaseState" } }
        - $ref: "wordpairs.yaml#/components/parameters/Page"
        - $ref: "wordpairs.yaml#/components/parameters/PageSize"
      responses:
        "200":
          description: One page of cases.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CaseQueue" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/categories:
    get:
      operationId: listCategories
      tags: [Moderation]
      summary: Every category, by name
      security: [{ accountSession: [] }]
      responses:
        "200":
          description: The categories.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CatalogCategories" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/categories/{categoryId}/{action}:
    post:
      operationId: actOnCategory
      tags: [Moderation]
      summary: Retire or restore a category
      description: Its pairs keep their own standing. The last playable category cannot be retired.
      security: [{ accountSession: [] }]
      parameters:
        - { name: categoryId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - { name: action, in: path, required: true, schema: { $ref: "#/components/schemas/CategoryAction" } }
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DecisionCommand" }
      responses:
        "200":
          description: The category after the step.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CategoryResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotFound" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/pairs:
    get:
      operationId: listPairs
      tags: [Moderation]
      summary: Search the catalog, by category and prompt
      description: |
        `search` is looked for in the prompt, the answer and the alternatives, all folded as answers are.
      security: [{ accountSession: [] }]
      parameters:
        - { name: search, in: query, schema: { type: string, maxLength: 200 } }
        - { name: categoryId, in: query, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - { name: retired, in: query, schema: { type: boolean } }
        - $ref: "wordpairs.yaml#/components/parameters/Page"
        - $ref: "wordpairs.yaml#/components/parameters/PageSize"
      responses:
        "200":
          description: One page of pairs.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CatalogPairs" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
    post:
      operationId: addPair
      tags: [Moderation]
      summary: Add a playable pair
      description: The category is made if it is new. A prompt that it already has is a `CONFLICT`.
      security: [{ accountSession: [] }]
      parameters:
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AddPairCommand" }
      responses:
        "200":
          description: The new pair.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PairResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/pairs/{pairId}/{action}:
    post:
      operationId: actOnPair
      tags: [Moderation]
      summary: Edit, retire or restore a pair
      description: |
        Rounds that have begun keep the words that they were given. The last playable pair cannot be retired.
      security: [{ accountSession: [] }]
      parameters:
        - { name: pairId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - { name: action, in: path, required: true, schema: { $ref: "#/components/schemas/PairAction" } }
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PairCommand" }
      responses:
        "200":
          description: The pair after the step.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PairResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotFound" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/import:
    post:
      operationId: importCatalog
      tags: [Moderation]
      summary: Import a CSV file, all or nothing
      description: |
        The body is the file's bytes, in UTF-8, with the columns
        `category,prompt,answer,alternatives,hint1,hint2,hint3`: up to 64 MiB and 250,000 pairs. A file with problems
        is a `VALIDATION_ERROR` whose `state` is an ImportProblems. A dry run reports the same and changes nothing.
      security: [{ accountSession: [] }]
      parameters:
        - { name: commandId, in: query, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - { name: dryRun, in: query, schema: { type: boolean, default: false } }
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          text/csv:
            schema: { type: string }
      responses:
        "200":
          description: What was added, changed and left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReport" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/export:
    get:
      operationId: exportCatalog
      tags: [Moderation]
      summary: Download the playable catalog as CSV
      security: [{ accountSession: [] }]
      responses:
        "200":
          description: A file that can be imported again.
          content:
            text/csv:
              schema: { type: string }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/audit:
    get:
      operationId: listAudit
      tags: [Moderation]
      summary: The last year's submissions and moderation, newest first
      security: [{ accountSession: [] }]
      parameters:
        - { name: targetId, in: query, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - $ref: "wordpairs.yaml#/components/parameters/Page"
        - $ref: "wordpairs.yaml#/components/parameters/PageSize"
      responses:
        "200":
          description: One page of the audit.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuditPage" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/profiles:
    get:
      operationId: findProfiles
      tags: [Moderation]
      summary: Find profiles by a part of their alias or nickname, or by id
      security: [{ accountSession: [] }]
      parameters:
        - { name: search, in: query, required: true, schema: { type: string, minLength: 1, maxLength: 200 } }
        - $ref: "wordpairs.yaml#/components/parameters/Page"
        - $ref: "wordpairs.yaml#/components/parameters/PageSize"
      responses:
        "200":
          description: One page of profiles.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ModeratedProfiles" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
  /wordpairs/moderation/profiles/{profileId}/reset-names:
    post:
      operationId: resetNames
      tags: [Moderation]
      summary: Replace a profile's alias and nickname by generated ones
      security: [{ accountSession: [] }]
      parameters:
        - { name: profileId, in: path, required: true, schema: { $ref: "common.yaml#/components/schemas/Uuid" } }
        - $ref: "common.yaml#/components/parameters/Origin"
        - $ref: "common.yaml#/components/parameters/Csrf"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DecisionCommand" }
      responses:
        "200":
          description: The profile with its new names.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProfileResult" }
        "400": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "401": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthenticated" }
        "403": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotAuthorized" }
        "404": { $ref: "wordpairs.yaml#/components/responses/WordpairsNotFound" }
        "408": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "409": { $ref: "wordpairs.yaml#/components/responses/WordpairsConflict" }
        "413": { $ref: "wordpairs.yaml#/components/responses/WordpairsInvalid" }
        "429": { $ref: "wordpairs.yaml#/components/responses/WordpairsRateLimited" }
        "500": { $ref: "wordpairs.yaml#/components/responses/WordpairsInternalError" }
        "503": { $ref: "wordpairs.yaml#/components/responses/WordpairsUnavailable" }
components:
  schemas:
    CaseState:
      description: |
        A nominated word is `collecting` until enough players have named it. `approved` allows curation; only `active`
        is playable.
      type: string
      enum: [collecting, pending, rejected, appealed, approved, curated, active, retired]
    CaseAction:
      type: string
      enum: [approve, reject, appeal, uphold, overturn, curate, activate, retire]
    PairAction:
      type: string
      enum: [edit, retire, restore]
    CategoryAction:
      type: string
      enum: [retire, restore]
    PairDraft:
      description: The words of a pair, as sent. Three hints are required, except in a suggestion.
      type: object
      additionalProperties: false
      required: [prompt, answer]
      properties:
        prompt: { type: string, minLength: 1, maxLength: 200 }
        answer: { type: string, minLength: 1, maxLength: 100 }
        alternatives: { type: array, maxItems: 30, items: { type: string, maxLength: 100 } }
        hints: { type: array, maxItems: 3, items: { type: string, maxLength: 300 } }
    PairWords:
      type: object
      additionalProperties: false
      required: [prompt, answer, alternatives, hints]
      properties:
        prompt: { type: string }
        answer: { type: string }
        alternatives: { type: array, items: { type: string } }
        hints: { type: array, items: { type: string } }
    ContentPerson:
      type: object
      additionalProperties: false
      required: [id, alias, icon]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        alias: { type: string }
        icon: { type: string }
    NominateCommand:
      type: object
      additionalProperties: false
      required: [commandId, word]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        word: { type: string, minLength: 1, maxLength: 100 }
    SuggestCommand:
      type: object
      additionalProperties: false
      required: [commandId, category, pairs]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        category: { type: string, minLength: 1, maxLength: 60 }
        pairs: { type: array, minItems: 3, maxItems: 3, items: { $ref: "#/components/schemas/PairDraft" } }
    DecisionCommand:
      type: object
      additionalProperties: false
      required: [commandId, expectedVersion, reason]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { type: integer }
        reason: { type: string, minLength: 1, maxLength: 1000 }
    CaseCommand:
      description: |
        `category` and `pairs` are for `curate`, which needs `pairCount` pairs. The category may be new.
      type: object
      additionalProperties: false
      required: [commandId, expectedVersion, reason]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { type: integer }
        reason: { type: string, minLength: 1, maxLength: 1000 }
        category: { type: string, minLength: 1, maxLength: 60 }
        pairs: { type: array, items: { $ref: "#/components/schemas/PairDraft" } }
    AddPairCommand:
      type: object
      additionalProperties: false
      required: [commandId, reason, category, pair]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        reason: { type: string, minLength: 1, maxLength: 1000 }
        category: { type: string, minLength: 1, maxLength: 60 }
        pair: { $ref: "#/components/schemas/PairDraft" }
    PairCommand:
      description: |
        `pair` is for `edit`.
      type: object
      additionalProperties: false
      required: [commandId, expectedVersion, reason]
      properties:
        commandId: { $ref: "common.yaml#/components/schemas/Uuid" }
        expectedVersion: { type: integer }
        reason: { type: string, minLength: 1, maxLength: 1000 }
        pair: { $ref: "#/components/schemas/PairDraft" }
    ContentCase:
      type: object
      additionalProperties: false
      required:
        [id, kind, state, version, title, own, nominators, proposer, proposed, reviewer, reviewReason, appealReason,
         resolutionReason, pairCount, curated, allowedActions, createdAt, updatedAt]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        kind: { type: string, enum: [nomination, suggestion] }
        state: { $ref: "#/components/schemas/CaseState" }
        version: { type: integer }
        title:
          description: The nominated word, or the suggested category.
          type: string
        own:
          description: Whether the caller suggested or nominated it.
          type: boolean
        nominators:
          description: How many players nominated the word; 0 for a suggestion.
          type: integer
        proposer:
          description: Who made a suggestion.
          oneOf: [{ $ref: "#/components/schemas/ContentPerson" }, { type: "null" }]
        proposed: { type: array, items: { $ref: "#/components/schemas/PairWords" } }
        reviewer:
          description: Shown to moderators only.
          oneOf: [{ $ref: "#/components/schemas/ContentPerson" }, { type: "null" }]
        reviewReason: { type: [string, "null"] }
        appealReason: { type: [string, "null"] }
        resolutionReason:
          description: Why the appeal was upheld or overturned.
          type: [string, "null"]
        pairCount:
          description: How many pairs `curate` takes.
          type: integer
        curated:
          description: Shown to moderators only.
          oneOf: [{ $ref: "#/components/schemas/CaseCuration" }, { type: "null" }]
        allowedActions:
          description: What the caller may do now.
          type: array
          items: { $ref: "#/components/schemas/CaseAction" }
        createdAt: { $ref: "common.yaml#/components/schemas/Instant" }
        updatedAt: { $ref: "common.yaml#/components/schemas/Instant" }
    CaseCuration:
      type: object
      additionalProperties: false
      required: [category, pairs]
      properties:
        category: { type: string }
        pairs: { type: array, items: { $ref: "#/components/schemas/PairWords" } }
    CaseResult:
      type: object
      additionalProperties: false
      required: [case, auditId]
      properties:
        case: { $ref: "#/components/schemas/ContentCase" }
        auditId: { $ref: "common.yaml#/components/schemas/Uuid" }
    CaseQueue:
      type: object
      additionalProperties: false
      required: [entries, nextPage]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/ContentCase" } }
        nextPage: { type: [string, "null"] }
    Contributions:
      type: object
      additionalProperties: false
      required:
        [moderator, nominationsLeft, nominatorsNeeded, wins, winsNeeded, canSuggest, openSuggestionId, entries,
         nextPage]
      properties:
        moderator: { type: boolean }
        nominationsLeft:
          description: Solves without a hint that have not been spent.
          type: integer
        nominatorsNeeded:
          description: How many players must nominate a word for it to be reviewed.
          type: integer
        wins: { type: integer }
        winsNeeded:
          description: How many wins allow a suggestion.
          type: integer
        canSuggest: { type: boolean }
        openSuggestionId: { oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }] }
        entries: { type: array, items: { $ref: "#/components/schemas/ContentCase" } }
        nextPage: { type: [string, "null"] }
    CatalogCategory:
      type: object
      additionalProperties: false
      required: [id, name, background, retired, version, pairs, allowedActions]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        name: { type: string }
        background: { type: string }
        retired: { type: boolean }
        version: { type: integer }
        pairs:
          description: Its pairs that are not retired.
          type: integer
        allowedActions: { type: array, items: { $ref: "#/components/schemas/CategoryAction" } }
    CatalogCategories:
      type: object
      additionalProperties: false
      required: [entries]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/CatalogCategory" } }
    CategoryResult:
      type: object
      additionalProperties: false
      required: [category, auditId]
      properties:
        category: { $ref: "#/components/schemas/CatalogCategory" }
        auditId: { $ref: "common.yaml#/components/schemas/Uuid" }
    CatalogPair:
      type: object
      additionalProperties: false
      required: [id, version, categoryId, category, prompt, answer, alternatives, hints, retired, allowedActions]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        version: { type: integer }
        categoryId: { $ref: "common.yaml#/components/schemas/Uuid" }
        category: { type: string }
        prompt: { type: string }
        answer: { type: string }
        alternatives: { type: array, items: { type: string } }
        hints: { type: array, items: { type: string } }
        retired: { type: boolean }
        allowedActions: { type: array, items: { $ref: "#/components/schemas/PairAction" } }
    CatalogPairs:
      type: object
      additionalProperties: false
      required: [entries, nextPage]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/CatalogPair" } }
        nextPage: { type: [string, "null"] }
    PairResult:
      type: object
      additionalProperties: false
      required: [pair, auditId]
      properties:
        pair: { $ref: "#/components/schemas/CatalogPair" }
        auditId: { $ref: "common.yaml#/components/schemas/Uuid" }
    ImportReport:
      type: object
      additionalProperties: false
      required: [dryRun, added, changed, unchanged, unmentioned, stillRetired, newCategories, auditId]
      properties:
        dryRun: { type: boolean }
        added: { type: integer }
        changed: { type: integer }
        unchanged:
          description: Pairs that the file has as the catalog does.
          type: integer
        unmentioned:
          description: Pairs of the catalog that the file does not name. They are left as they are.
          type: integer
        stillRetired:
          description: Pairs of the file that are retired, or in a retired category. An import restores none.
          type: integer
        newCategories: { type: array, items: { type: string } }
        auditId:
          description: Null if nothing was written.
          oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }]
    ImportProblems:
      type: object
      additionalProperties: false
      required: [problems]
      properties:
        problems: { type: array, items: { $ref: "#/components/schemas/ImportProblem" } }
    ImportProblem:
      type: object
      additionalProperties: false
      required: [row, message]
      properties:
        row:
          description: As a spreadsheet numbers it; null for the file as a whole.
          type: [integer, "null"]
        message: { type: string }
    AuditEntry:
      type: object
      additionalProperties: false
      required: [id, at, actor, action, targetKind, targetId, label, priorState, newState, reason, commandId]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        at: { $ref: "common.yaml#/components/schemas/Instant" }
        actor:
          description: Null for an operator at the command line.
          oneOf: [{ $ref: "#/components/schemas/ContentPerson" }, { type: "null" }]
        action:
          description: A CaseAction, a PairAction, `nominate`, `suggest`, `add`, `import` or `reset-names`.
          type: string
        targetKind: { type: string, enum: [case, pair, category, catalog, profile] }
        targetId: { oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }] }
        label:
          description: What the target was called at the time. For an import, what it did.
          type: string
        priorState: { type: [string, "null"] }
        newState: { type: [string, "null"] }
        reason: { type: [string, "null"] }
        commandId: { oneOf: [{ $ref: "common.yaml#/components/schemas/Uuid" }, { type: "null" }] }
    AuditPage:
      type: object
      additionalProperties: false
      required: [entries, nextPage]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/AuditEntry" } }
        nextPage: { type: [string, "null"] }
    ModeratedProfile:
      type: object
      additionalProperties: false
      required: [id, version, alias, nickname, icon]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Uuid" }
        version: { type: integer }
        alias: { type: string }
        nickname: { type: [string, "null"] }
        icon: { type: string }
    ModeratedProfiles:
      type: object
      additionalProperties: false
      required: [entries, nextPage]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/ModeratedProfile" } }
        nextPage: { type: [string, "null"] }
    ProfileResult:
      type: object
      additionalProperties: false
      required: [profile, auditId]
      properties:
        profile: { $ref: "#/components/schemas/ModeratedProfile" }
        auditId: { $ref: "common.yaml#/components/schemas/Uuid" }
