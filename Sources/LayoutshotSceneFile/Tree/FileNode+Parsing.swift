extension FileNode {
    /// Reads JSON if the file's name says so, and otherwise YAML. Errors that reading can go on from are logged.
    init(parsing text: SourceText, log: ProblemLog) throws {
        if text.file.fileExtension == "json" {
            self = try JSONReader.read(text, log: log)
        } else {
            self = try Self.validJSON(text) ?? YAMLReader.read(text, log: log)
        }
    }

    /// JSON is YAML too, but libyaml refuses some of it.
    private static func validJSON(_ text: SourceText) -> FileNode? {
        let first: UInt8? = text.bytes.first { !$0.isBlank && $0 != .newline }
        guard first == .openBrace || first == .openBracket else { return nil }
        let trial: ProblemLog = ProblemLog()
        let node: FileNode? = try? JSONReader.read(text, log: trial)
        return trial.errorCount == 0 ? node : nil
    }
}
