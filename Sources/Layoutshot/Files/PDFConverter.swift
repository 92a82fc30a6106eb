import Foundation

/// Turns the first page of a PDF into SVG. Poppler is under the GPL, so it runs as a child program and is not linked.
enum PDFConverter {
    static let program: String = "pdftocairo"
    private static let secondsLimit: Int = 30
    /// Reading stops here, which is above what an SVG may have.
    private static let byteLimit: Int = 64 << 20

    static func svg(ofFile path: String) throws -> Data {
        guard let executable = Installation.find(program: program) else {
            throw LayoutshotError(
                .missingProgram, "the image '\(path)' is a PDF, which needs \(program), and that is not on the PATH",
                hint: "install it with 'apt install poppler-utils'", cause: .environment)
        }
        let output = Pipe()
        let child: ChildProcess
        do {
            child = try ChildProcess(executable, ["-svg", "-f", "1", "-l", "1", "-", "-"]) { process in
                process.standardInput = FileHandle(forReadingAtPath: path) ?? FileHandle.nullDevice
                process.standardOutput = output
                process.standardError = FileHandle.nullDevice
            }
        } catch {
            throw LayoutshotError(
                .missingProgram, "\(program) cannot be started: \(error.localizedDescription)", cause: .environment)
        }
        let timeout = DispatchWorkItem { child.stop() }
        DispatchQueue.global().asyncAfter(deadline: .now() + .seconds(secondsLimit), execute: timeout)
        defer { timeout.cancel() }
        var document = Data()
        while let more = try? output.fileHandleForReading.read(upToCount: 1 << 16), !more.isEmpty {
            document.append(more)
            if document.count > byteLimit { child.stop() }
        }
        guard case .exited(let status) = child.wait() else {
            throw failure(path, "it is too complex to convert within the limits", hint: "export it as a PNG")
        }
        guard status == 0, !document.isEmpty else {
            throw failure(path, "the PDF file is damaged or locked", hint: "export it again, without a password")
        }
        return document
    }

    private static func failure(_ path: String, _ reason: String, hint: String) -> LayoutshotError {
        LayoutshotError(.unreadableImage, "cannot read the image '\(path)': \(reason)", hint: hint)
    }
}
