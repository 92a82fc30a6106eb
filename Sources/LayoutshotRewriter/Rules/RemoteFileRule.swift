/// Sends Foundation's `init(contentsOf:)` to a local fixture when its URL is remote, so that it never opens a connection.
struct RemoteFileRule {
    private static let readers: Set<String> = [
        "Data", "NSData", "NSMutableData", "String", "NSString", "NSDictionary", "NSArray", "XMLParser", "init",
    ]

    let file: SourceFile

    func apply() {
        for index in file.tokens.indices where Self.readers.contains(file[index].text) {
            // Without a dot, `init` declares an initializer.
            guard file.matches("(", "contentsOf", ":", at: index + 1),
                file[index].text != "init" || file[index - 1].text == "."
            else { continue }
            let rest: Range<Int> = span(index + 4, file.partner(of: index + 1))
            let end: Int = file.outerIndices(in: rest).first { file[$0].text == "," } ?? rest.upperBound
            // `init(contentsOf:encoding:)` is a name, and no call.
            guard !rest.isEmpty, file[index + 5].text != ":" else { continue }
            file.insert("_localFile(", after: index + 3)
            file.insert(")", before: end)
        }
    }
}
