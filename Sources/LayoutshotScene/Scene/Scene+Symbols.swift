import Foundation
import LayoutshotLayout

extension Scene {
    /// The symbols of `symbolFolder`; none when it cannot be listed, which `symbolFolderProblems` reports.
    var ownSymbols: SymbolFolder {
        symbolFolder.map { SymbolFolder(path: $0, fileNames: symbolFileNames ?? []) } ?? SymbolFolder()
    }

    var symbolFolderProblems: [Diagnostic] {
        guard let symbolFolder, ownSymbols.imageNames.isEmpty else { return [] }
        let problem: String = symbolFileNames == nil ? "is not a folder that can be read" : "holds no SVG file"
        return [
            Diagnostic(
                .error, .missingFile, "the symbols folder '\(symbolFolder)' \(problem)",
                hint:
                    "name a folder of files such as logo.svg; paths start from the folder of the file that holds them",
                span: symbolFolderSpan ?? span)
        ]
    }

    private var symbolFileNames: [String]? {
        guard let symbolFolder, !symbolFolder.isEmpty, !symbolFolder.utf8.contains(0) else { return nil }
        let path: String = symbolFolder.hasPrefix("/") ? symbolFolder : "\(folder ?? ".")/\(symbolFolder)"
        return try? FileManager.default.contentsOfDirectory(atPath: path)
    }
}
