import Layoutshot

/// Flags that present a picture, which stills and animations share.
extension Flag {
    static let size: Flag = .init(
        "size", .text("WxH", suggestions: ["886x1920", "1290x2796", "1920x1080"]),
        help: "Exactly these pixels; the picture is fitted, never stretched")
    static let backdrop: Flag = .init(
        "backdrop", .text("COLOR"), count: .list, help: "Behind the device; several colours make a gradient")
    static let caption: Flag = .init("caption", .text("TEXT"), help: "Up to two lines above the device")
    static let presentation: [Flag] = [size, backdrop, caption]
}

extension Arguments {
    func presentation() throws -> Presentation {
        try refuse(.size, with: [.scale], because: "the size decides the scale")
        return Presentation(
            size: try text(.size).map(Self.pixelSize),
            backdrop: has(.backdrop) ? Fill(gradient: list(.backdrop).map(Self.color)) : nil, caption: text(.caption))
    }

    private static func pixelSize(_ text: String) throws -> PixelSize {
        guard let sides = text.wholeMatch(of: /([0-9]{1,9})[xX×]([0-9]{1,9})/), let width = Int(sides.1),
            let height = Int(sides.2)
        else {
            throw LayoutshotError(
                usage: "--size takes a width and a height in pixels, not '\(text)'", hint: "write 886x1920")
        }
        return PixelSize(width: width, height: height)
    }

    /// A shell takes a bare # for a comment, so six or eight digits need none.
    private static func color(_ text: String) -> Color {
        Color(stringLiteral: [6, 8].contains(text.count) && text.allSatisfy(\.isHexDigit) ? "#" + text : text)
    }
}
