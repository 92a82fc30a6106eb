import LayoutshotLayout
import LayoutshotScene

/// The top-level `strings`, and `direction`, which may follow the locale.
enum StringsKeys {
    static let strings: Key<Scene> = .init(
        "strings", files, "Translations: CSV, .strings, .stringsdict or .xcstrings files, perhaps by language tag."
    ) { scene, all in
        for translations in all { scene.strings.merge(translations) }
    }

    static let direction: Key<Scene> = .init(
        "direction", "The direction of reading; auto follows the locale.",
        .either([Read.direction.schema, .choice(["auto"])])
    ) { scene, node, reading in
        if Spelling.match(node.scalar ?? "", among: ["auto", "automatic"]) != nil {
            scene.directionFollowsLocale = true
        } else {
            scene.direction = try Read.direction.read(node, in: reading)
        }
    }

    private static let files: ValueReader<[Translations]> = file(in: nil).oneOrMore.orMap(
        ValueReader(.dictionary(DataSource.path.oneOrMore.schema)) { node, reading in
            try (node.entries ?? []).flatMap { entry in
                guard LanguageTag.isLanguage(entry.key) else {
                    throw entry.place.error(
                        .invalidValue, "\(entry.key.quoted) is not a language tag",
                        hint: "write 'strings: FILE', or {de: FILE, fr: FILE}")
                }
                return try file(in: entry.key).oneOrMore.read(entry.value, in: reading)
            }
        })

    private static func file(in language: String?) -> ValueReader<Translations> {
        ValueReader(DataSource.path.schema) { node, reading in
            let name = FileName(try DataSource.path.read(node, in: reading).path, in: reading.folder)
            return try StringsFile(name, language: language, span: node.span).read(in: reading)
        }
    }
}
