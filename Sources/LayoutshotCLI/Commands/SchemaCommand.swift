import Layoutshot

enum SchemaCommand {
    static let command: Subcommand = .init(
        name: "schema", summary: "Print the JSON Schema of scene files",
        details: """
            Editors that use the YAML language server complete and check a scene whose first line is:
              # yaml-language-server: $schema=\(StarterScene.schemaName)
            """,
        examples: ["layoutshot schema > \(StarterScene.schemaName)"],
        run: { _, console in
            try console.print(verbatim: StarterScene.schema)
            return .done
        })
}
