import Foundation
import LayoutshotPixels
import Testing

struct WebPTests {
    /// Lossless, 2 x 1: red, then blue at half opacity.
    private let file = Data(base64Encoded: "UklGRiAAAABXRUJQVlA4TBMAAAAvAQAAEA8Q+z//D/yPChWI6H8AAA==")!

    @Test func readsColoursAndOpacity() throws {
        #expect(try Bitmap(decoding: file).pixels == [0xFFFF_0000, 0x8000_0080])
    }

    @Test func noticesATruncation() {
        for length in 16..<file.count - 4 {
            let error = #expect(throws: ImageError.self) { try Bitmap(decoding: file.prefix(length)) }
            #expect(error?.message.contains("cut short") == true, "\(length)")
        }
    }
}
